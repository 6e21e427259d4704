from datetime import date, timedelta

import pytest

from cellday.coding.dating import event_days, local_day

WEDNESDAY = date(2020, 6, 3)


def days(text, published=WEDNESDAY, spans=False):
    found = event_days(text, published, lambda text: [text.find("rotest")], spans)
    return [day.isoformat() for day in found]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("People protested.", "2020-06-03"),
        ("People protested the day before yesterday.", "2020-06-01"),
        ("Protesters threw stones at Gov. Li's office on Thursday.", "2020-05-28"),
        ("Nurses protest Tuesday over pay", "2020-06-02"),
        ("Nurses' protest last Thursday stirs debate", "2020-05-28"),
        ("People protested on Saturday.", "2020-05-30"),
        ("People protested on Wednesday.", "2020-06-03"),
        ("People protested last Wednesday.", "2020-05-27"),
        ("people protested YESTERDAY", "2020-06-02"),
        ("People protested last night.", "2020-06-02"),
        ("People protested three days ago.", "2020-05-31"),
        ("People protested over the weekend.", "2020-05-30"),
        ("The law may fall after Sunday's protests.", "2020-05-31"),
        ("People protested on May 28.", "2020-05-28"),
        ("People protested on 28th of May.", "2020-05-28"),
        ("Protests resume after a night of riots.", "2020-06-03"),
        ("Protests resume after a fourth night of riots.", "2020-06-03"),
        ("People protested for a fourth night.", "2020-06-02"),
        ("People protested for a fourth night tonight.", "2020-06-03"),
        ("People protested overnight.", "2020-06-02"),
        ("Calm returns after a night of protests.", "2020-06-02"),
        ("People protested on Monday, April 11, 2016.", "2016-04-11"),
        ("People protested on 2020-06-01.", "2020-06-01"),
        ("People protested on Saturday (May 23).", "2020-05-23"),
        ("People protested on Saturday night, 23 May.", "2020-05-23"),
        ("People protested on 01/06/2020.", "2020-06-01"),
        ("People protested on 6/1/20.", "2020-06-01"),
        ("People protested on 25.03.2020.", "2020-03-25"),
        (
            "Shops shut on Monday after protesters smashed a door on Sunday.",
            "2020-05-31",
        ),
        ("People protested on Monday at cuts made in March.", "2020-06-01"),
        ("Two protesters hurt in march.", "2020-06-03"),
        ("Protesters Join in March for Jobs", "2020-06-03"),
        ("Protesters march 10 abreast.", "2020-06-03"),
        (
            "The mayor said on Tuesday that people had protested on Sunday.",
            "2020-05-31",
        ),
        ("People have protested since Friday.", "2020-06-03"),
        ("People protested. The council will meet on Friday.", "2020-06-03"),
        ("People protested. The statue was raised in 1921.", "2020-06-03"),
        ("People protested on Monday against a law of 1994.", "2020-06-01"),
        ("People protested against a law of 1994.", "2020-06-03"),
        ("A protest of 2000 filled the square.", "2020-06-03"),
        ("Protesters fear they could lose jobs, they said on Monday.", "2020-06-01"),
    ],
)
def test_phrase_is_resolved(text, expected):
    assert days(text) == [expected]


@pytest.mark.parametrize(
    "text",
    [
        "People will protest on Saturday.",
        "A protest is planned for June 19.",
        "Protest tomorrow!",
        "People protested on May 30 last year.",
        "People protested on Monday of last week.",
        "Two weeks ago on Monday, people protested.",
        "Nurses protest Thursday over pay",
        "United Nurses protest Thursday at proposed cuts\nThey want more staff.",
        "A protest was staged earlier this week.",
        "A protest is due on Friday.",
        "Big protest this weekend",
        "The town erupted in protests in 2014.",
        "People protested there ten years ago.",
        "People protested ten years ago today.",
        "People protested in March.",
        "People protested last November.",
        "People protested on 03/04/2020.",
        "People protested on 31/31/2020.",
        "The Jan. 6 protest divides the party.",
    ],
)
def test_future_and_distant_past_have_no_date(text):
    assert days(text) == []


def test_an_extractors_weekday_is_past():
    found = event_days("Thursday", WEDNESDAY, lambda _: [0], has_happened=True)
    assert found == [date(2020, 5, 28)]


def test_without_a_publication_date_only_a_whole_date_counts():
    assert days("People protested on Saturday.", None) == []
    assert days("People protested on 5 June 2020.", None) == ["2020-06-05"]


def test_figures_are_no_date_if_both_readings_are_recent():
    assert days("People protested on 05/06/2020.", date(2020, 6, 5)) == []
    assert days("People protested on 05/06/2020.", None) == []


def test_a_day_in_december_read_in_january():
    assert days("People protested on Dec. 30.", date(2021, 1, 2)) == ["2020-12-30"]


def test_the_last_day_of_the_calendar_has_no_next():
    assert local_day(date.max, 23, 151) == date.max


def test_spans():
    assert days("Protests all weekend", spans=True) == ["2020-05-30", "2020-05-31"]
    assert days("Protests this weekend", date(2020, 5, 30), True) == ["2020-05-30"]
    text = "A third night of protests on Monday"
    assert days(text, spans=True) == ["2020-05-30", "2020-05-31", "2020-06-01"]
    assert days(text) == ["2020-06-01"]
    assert days("After 90 days of protests", spans=True) == ["2020-06-03"]


def test_any_weekday_is_found_from_the_six_days_after_it():
    for offset in range(-160, -146):
        day = WEDNESDAY + timedelta(offset)
        for gap in range(7):
            text = f"People protested on {day:%A}."
            assert days(text, day + timedelta(gap)) == [day.isoformat()]
