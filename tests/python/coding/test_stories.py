"""What is a report and what is not, on generated headlines and articles."""

import itertools

import pytest

FATES = {
    "denied": [
        "No protests were held in Tulsa on Monday",
        "There were no reports of protests in Tulsa on Monday",
        "Tulsa did not see any protests on Monday",
        "Protesters did not march in Tulsa on Monday",
        "Nobody marched in Tulsa on Monday",
        "A rally against the law in Tulsa was called off on Monday",
        "The protest in New York City never took place",
        "Organisers cancel Tulsa rally over safety fears",
        "Police denied that protesters marched in Tulsa on Monday",
        "Claims of rioting in Tulsa on Monday were unfounded, the mayor said",
        "Rumours that protesters stormed a bank in Tulsa on Monday are untrue",
    ],
    "planned": [
        "Protesters will march in Tulsa on Saturday",
        "Hundreds of protesters are expected to gather in Tulsa",
        "Tulsa braces for violent protests",
        "A protest is planned for Saturday in Tulsa",
        "Teachers to march in Tulsa against pay cuts",
    ],
    "recalled": [
        "Man who threw bricks at police in Tulsa riot is sentenced",
        "Three protesters found guilty over violent Tulsa riots",
        "Trial begins for protesters arrested in Tulsa",
        "Rioters stormed a hotel in Tulsa, court hears",
        "Ten years after riots erupted in Tulsa, little has changed",
        "Tulsa remembers the day protesters clashed with police",
        "Protesters marched in Tulsa last summer",
        "Fifty years ago, students marched in Tulsa against the war",
        "Four men arrested in connection with Tulsa riot",
        "Tulsa agrees to pay millions to protesters injured by police",
        "Detectives release images of rioters who smashed shops in Tulsa",
        "Mayor ignored the anger that led to Tulsa riots",
        "Shopkeepers count the damage caused by rioters in Tulsa",
        "Protesters who stormed Tulsa clinic lose their jobs",
        "Nurse is jailed\nShe was among protesters who stormed a clinic in Tulsa.",
        "Twenty years ago today, students marched in Tulsa",
        "A school in Tulsa gutted by rioters will be rebuilt, it said on Monday",
        "Neighbours met in Tulsa on Monday to sweep up after rioters smashed shops",
        "A nurse hurt when rioters stormed a Tulsa clinic has spoken of her fear",
        "A Tulsa mosque opened on Monday, weeks after rioters attacked it",
    ],
    "language": [
        "Protest in Hamburg: Hunderte Bauern blockieren die Straßen der Innenstadt",
        "Des milliers de manifestants ont défilé à Paris samedi",
        "Tausende demonstrieren in Berlin gegen die Regierung",
        "Centenares de personas marcharon en Lima",
        "Тысячи людей вышли на улицы Минска",
        "数千人在香港游行抗议",
    ],
    "no_protest": [
        *("Lunch in Denver", "Fine weather", "LOL ok 👍", "Messi joins PSG"),
        "Players protested against the penalty in Tulsa on Monday",
        "Thousands marched in Tulsa on Monday in the harvest parade",
        "A cooking demonstration was held in Tulsa on Monday",
        "Activists were blocked from entering Tulsa on Monday",
        "Thousands attend Trump rally in Tulsa on Monday",
        "The embassy protested against the arrest in Tulsa on Monday",
    ],
    None: [
        "Protesters marched in Tulsa with no arrests or riots",
        "No Kings protesters marched in Tulsa on Monday",
        "Protesters marched in Tulsa although the rally was cancelled",
        "Protests erupted in Tulsa after a concert was cancelled",
        "Hundreds marched in Tulsa despite a ban on protests",
        "Boise saw no protests, but hundreds marched in Tulsa against the law",
        "Protesters marched in Tulsa on Monday and will march again",
        "Protesters marched in Tulsa against a planned pipeline",
        "Protesters rallied in Tulsa against a law passed last year",
        "Protesters gather outside court in Tulsa as trial begins",
        "After the verdict, protesters marched in Tulsa",
        "Officer is acquitted as protests erupt in Tulsa",
        "Thousands march in Tulsa on the anniversary of the massacre",
        "Protesters blocked a road in Tulsa and two were charged with assault",
        "Police arrested protesters in Tulsa who were later charged with trespass",
        "Police charged protesters in Tulsa",
        "Hundreds join pro-Trump rally in Tulsa",
        "Activists threw paint at a bank in Tulsa",
        "Nurses are on strike in Tulsa today",
        "Tulsa hit by riots",
        "Protesters marched in Tulsa after rumours of a riot proved false",
        "Residents protested in Tulsa against plans to reopen a quarry",
        "A shop in Tulsa was torched by rioters on Monday and will stay shut",
        "Unrest in Tulsa as verdict divides the city",
        "Two are charged\nHundreds gathered outside the court in Tulsa to protest.",
        "Officer acquitted\nOn Monday, hundreds marched in Tulsa to demand a retrial.",
    ],
}


def test_each_headline_meets_its_fate(run, tmp_path):
    texts = list(itertools.chain(*FATES.values()))
    documents = [{"date": "2020-06-03", "text": text} for text in texts]
    rows = run(documents, rejected=tmp_path / "rejected.csv")
    assert {row["city"] for row in rows} == {"Tulsa"}
    fates = {row["text"]: row["reason"] for row in run.rejected}
    assert {text: fates.get(text) for text in texts} == {
        text: fate for fate, own in FATES.items() for text in own
    }
    assert len(rows) + len(run.rejected) == len(texts)


FILLER = (
    "The council's budget for the coming year runs to some ninety pages. Most of it "
    "concerns roads, schools and the care of older residents. Officials say that costs "
    "have risen faster than income. A spokeswoman declined to give a figure. Business "
    "groups have asked for a longer consultation. The last review took eight months. "
    "Its findings came out in the autumn, and drew little notice. Members of both "
    "parties agree that something must be done. They differ on who should pay. A vote "
    "may come before the recess. Few expect it to settle the matter. "
)
ARTICLES = {
    "a report": (
        "Thousands march against library cuts",
        "Thousands of people marched through Leeds on Saturday against the closure of "
        f"six libraries. {FILLER}The mayor was in Brussels at the time. Last year, "
        f"riots broke out in Dublin. {FILLER}",
        [("Leeds", "2020-05-30")],
    ),
    "a report with a second town": (
        "Farmers block roads",
        "TOULOUSE, France (Wire) - Farmers blocked roads on Monday, demanding cheaper "
        f"fuel, in the largest protest of the year. {FILLER}In Nantes, police fired "
        f"tear gas at protesters on Tuesday. {FILLER}",
        [("Toulouse", "2020-06-01"), ("Nantes", "2020-06-02")],
    ),
    "a slow start": (
        "'We have had enough'",
        f"{FILLER}On Sunday, hundreds of nurses marched in Glasgow to demand a rise. "
        "The protesters blocked a bridge for an hour. Police arrested four protesters. "
        "The demonstration ended at dusk. Its organisers thanked the crowd.",
        [("Glasgow", "2020-05-31")],
    ),
    "a headline without the word": (
        "Morning of misery for commuters",
        "Traffic stood still for three hours after activists blocked a bridge this "
        "morning. Police arrested nine protesters. One demonstrator was taken to "
        f"hospital. The protest in Bristol was the third this week. {FILLER * 2}",
        [("Bristol", "2020-06-03")],
    ),
    "a day and a place further down": (
        "Thousands march against pension law",
        f"Thousands of people have marched against the new pension law. {FILLER}"
        f"Protesters gathered in Republic Square, Belgrade, on Sunday. {FILLER}",
        [("Belgrade", "2020-05-31")],
    ),
    "a report with its background": (
        "Students march against fees",
        f"Hundreds of students marched in Cardiff on Monday. {FILLER}Police fired tear "
        f"gas at protesters in Athens in 2011. {FILLER}",
        [("Cardiff", "2020-06-01")],
    ),
    "a history": (
        "The summer that changed a city",
        "In July 1981, rioters clashed with police in Liverpool. Protesters threw "
        "bricks at the vans. Police fired tear gas at the crowd. A plaque was unveiled "
        f"on Monday. {FILLER * 2}",
        "recalled",
    ),
    "a politician's day": (
        "Minister sets out his plans",
        "The minister spoke on Tuesday about schools and roads. He has been unpopular "
        "since the riots. Rioters stormed his office in Leeds. Police fired tear gas "
        f"at the protesters. {FILLER * 2}",
        "in_passing",
    ),
    "a cancellation": (
        "Organisers cancel Leeds rally",
        f"Thousands marched in Leeds last year against the same law. {FILLER * 2}",
        "denied",
    ),
    "a market": (
        "Shares rally in Tokyo",
        "Thousands of investors joined the rally in Tokyo on Monday. Traders said that "
        f"a strike price was reached. The index marched on to a record. {FILLER * 2}",
        "no_protest",
    ),
    "an aside": (
        "Council delays its budget",
        f"{FILLER * 2}On Saturday, protesters marched in Leeds. {FILLER}",
        "in_passing",
    ),
    "a profile": (
        "The quiet rise of a finance minister",
        f"{FILLER}As a student she joined protests in Madrid. {FILLER}Her first law "
        f"met a strike, and protesters gathered in Valencia. {FILLER}",
        "in_passing",
    ),
    "a trial": (
        "Builder jailed for his part in hotel riot",
        "A builder was sentenced to three years on Monday. Hundreds of rioters stormed "
        "the hotel in Rotherham. Protesters threw bricks at police. Officers fired "
        f"tear gas at the crowd. {FILLER}",
        "recalled",
    ),
    "a sequel": (
        "Shops count their losses after riots in Leeds",
        "Traders went back to work on Tuesday. Rioters smashed their windows in Leeds "
        f"on Monday. {FILLER * 2}",
        "in_passing",
    ),
    "a protest in the lead's lesser clause": (
        "Police horse is back on duty",
        "A horse that fell when rioters clashed with police in Leeds is well again. "
        "Protesters threw cans at it. Its rider said on Tuesday that protesters had "
        f"kicked it during the riot. {FILLER * 2}",
        "in_passing",
    ),
    "a column": (
        "These riots were a long time coming",
        "Rioters attacked a hotel in Leeds, and the country was shocked. I was not. "
        f"Protesters marched in Hull. Mobs clashed with police in York. {FILLER * 2}",
        "in_passing",
    ),
    "a witness": (
        "Crowd attacks hotel",
        'Rioters attacked a hotel in Leeds. "It was loud. I was afraid. We hid," a '
        f"guest said. Protesters threw bricks. Police arrested rioters. {FILLER * 2}",
        [("Leeds", "2020-06-03")],
    ),
    "a preview": (
        "Police prepare for weekend protests in Bristol",
        f"Thousands of protesters are expected to gather on Saturday. {FILLER * 2}",
        "planned",
    ),
}


def test_long_articles(run, tmp_path):
    documents = [
        {"id": name, "date": "2020-06-03", "title": title, "body": body}
        for name, (title, body, _) in ARTICLES.items()
    ]
    found = {}
    for row in run(documents, rejected=tmp_path / "rejected.csv"):
        found.setdefault(row["document_id"], []).append((row["city"], row["date"]))
    found |= {row["document_id"]: row["reason"] for row in run.rejected}
    assert found == {name: each[-1] for name, each in ARTICLES.items()}


@pytest.mark.parametrize(
    ("surer", "weaker"),
    [
        (
            "Police fired tear gas as protesters marched in Tulsa",
            "A vigil in Tulsa today",
        ),
        ("Protesters marched in Columbus, Ohio", "Protesters marched in Columbus"),
    ],
)
def test_confidence_follows_the_evidence(run, surer, weaker):
    rows = run([{"date": "2020-06-03", "text": text} for text in (surer, weaker)])
    first, second = (float(row["confidence"]) for row in rows)
    assert 1 >= first > second > 0


def test_thinned_documents_are_among_the_rejected(run, tmp_path):
    texts = ["Protesters marched in Tulsa", "=Fine weather", "Rioters clashed in Tulsa"]
    documents = [{"date": "2020-06-03", "text": text} for text in texts]
    recipe = "extends: default\nthin: {one_per_place_and_day: true}"
    assert len(run(documents, recipe, rejected=tmp_path / "rejected.csv")) == 1
    assert [(row["text"], row["reason"]) for row in run.rejected] == [
        ("'=Fine weather", "no_protest"),
        (texts[2], "thinned_out"),
    ]


def test_a_keyword_overrules_the_lexicon_and_a_hint_only_helps(run):
    documents = [
        {"date": "2020-06-03", "text": text, "keywords": "Unrest"}
        for text in ("Anger in Tulsa", "Views of the protests in Denver")
    ]
    towns = [
        [row["city"] for row in run(documents, f"detect: {{least_score: 4, {key}}}")]
        for key in ("keywords: unrest", "hints: unrest", "hints: other")
    ]
    assert towns == [["Tulsa", "Denver"], ["Denver"], []]
