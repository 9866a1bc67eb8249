from tests.playing import open_window


def test_the_rules_are_typed_named_saved_and_played(home):
    _, window = open_window(home)
    rules = window.rules
    rules.enter()
    assert rules.preset.title == "US six-deck"
    rules.take_line("2D S17 DAS")
    assert rules.preset is None
    rules.save("Mine")
    assert (rules.preset.title, list(rules.saved_files), rules.at_table.decks) == (
        "Mine",
        ["Mine"],
        6,
    )
    assert rules.play() and window.table_rules.decks == 2
