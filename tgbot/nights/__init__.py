"""Game nights: a group plays heats at many tables, and then a final, for one champion.

A front end changes a night only through `actions`, draws it from `view`, and hears of it in `news`.
"""
