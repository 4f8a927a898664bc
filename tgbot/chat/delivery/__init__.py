"""Makes Telegram show the current screens, and sends what is in the outboxes."""
