"""A title with no text is read by its grammar. The headlines are made up."""

NEWS = [
    "Protesters block motorway in Leeds",
    "Protesters, police clash in Leeds - Wire",
    "Students Protest Tuition Hike In Leeds",
    "Nurses stage sit-in in Leeds over pay | Leeds News",
    "Teachers walk out in Leeds",
    "UPDATE 2-Thousands rally in Leeds",
    "Leeds: Residents protest against water shortage",
    "LIVE: Protest against new law turns violent in Leeds",
    "Mass rally in Leeds against cuts",
    "Leeds protests: police fire tear gas",
    "Over 200 detained at Leeds protest",
    "Five arrested after Leeds protest turns violent",
    "Minister condemns violence as police clash with protesters in Leeds",
    "Riots in Leeds: protesters torch a bus",
]
MENTIONS = [
    "Police chief resigns after violent protests in Leeds",
    "Shops count losses after protesters attacked market in Leeds",
    "Leeds riots: police arrest two more rioters",
    "Riots in Leeds: victims await relief",
    "Man injured in Leeds riots dies",
    "Protesters arrested in Leeds regain freedom",
    "Families of those killed in Leeds protests seek justice",
    "Woman Hit By Rubber Bullet At Leeds Protest Speaks Out",
    "Mayor says protesters attacked police in Leeds",
    "Protests in Leeds cost city millions",
    "How the Leeds protests turned violent",
    "Protests erupt in Leeds: what we know",
    "Bodycam shows police beating protesters in Leeds",
    "Opinion: Protesters block roads in Leeds, and hurt their cause",
    "Traders to stage protest in Leeds",
    "Protest in Leeds on Friday",
    "Doctors call off strike in Leeds",
    "Senator holds rally in Leeds",
    "Hundreds attend vigil in Leeds for crash victims",
    "Police fire tear gas at football fans in Leeds",
    "Residents march in Leeds for cancer awareness",
]


def test_only_a_headline_that_tells_of_a_protest_gives_an_event(run):
    rows = run([{"date": "2020-06-03", "title": one} for one in NEWS + MENTIONS])
    assert [(row["text"], row["city"], row["date"]) for row in rows] == [
        (one, "Leeds", "2020-06-03") for one in NEWS
    ]


def test_the_same_words_in_a_body_are_no_headline(run, tmp_path):
    words = "I was hit by tear gas at the protest in Leeds, who else was there"
    documents = [
        {"id": field, "date": "2020-06-03", field: f"Mum says {words}"}
        for field in ("title", "body")
    ]
    rows = run(documents, rejected=tmp_path / "rejected.csv")
    assert [row["document_id"] for row in rows] == ["body"]
    assert [row["reason"] for row in run.rejected] == ["in_passing"]


def test_a_lexicon_with_no_grammar_scores_a_headline_like_any_text(run, tmp_path):
    (tmp_path / "words.yml").write_text(
        "event_words: riots\nevidence: {named: {weight: 3, patterns: riots}}\n"
    )
    documents = [{"date": "2020-06-03", "title": "Shops reopen after riots in Leeds"}]
    assert len(run(documents, "detect: {lexicon: words.yml}")) == 1


def test_a_namesake_too_small_to_be_taken_still_leaves_the_name_open(run):
    # The Troy in Michigan is large enough, but the smaller ones together outweigh it.
    titles = [f"Protesters March In {town}" for town in ("Troy", "Uptown Whittier")]
    rows = run([{"date": "2020-06-03", "country": "US", "title": t} for t in titles])
    assert [row["city"] for row in rows] == ["Whittier"]
