"""What the chat asks of the workshop: sheets, cards' pictures and decks to print."""
