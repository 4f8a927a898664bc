"""Prod Down for its authors: the deck as a spreadsheet, and a look at what they have made."""

from tgbot.workshop.spec import Workshop


def load() -> Workshop:
    # Imported on first use: most of the bot's processes never meet a sheet.
    from tgbot.games.prod.workshop import deck_file, export, print_kit, reading, survey

    return Workshop(
        export.sheet,
        reading.read,
        deck_file.deck_toml,
        survey.own_cards,
        survey.left_out,
        survey.totals,
        print_kit.print_kit,
    )
