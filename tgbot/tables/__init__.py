"""The core: lobbies, seats, rights, timers and standings. It knows no front end and no game.

A front end changes tables only through `actions` and `presence`, and draws them from `view`.
"""
