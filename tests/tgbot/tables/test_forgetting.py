async def leave(harness, user):
    await harness.tap(user, (await harness.say(user, "/leave")).buttons[0])


async def test_forget_takes_the_name_out_of_a_game_that_was_left_earlier(harness):
    group, (olya, taras, _) = await harness.game("prod", 3)
    await leave(harness, taras)
    assert "Тарас" in group.last.text

    await harness.tap(taras, (await harness.say(taras, "/forget")).button("Erase"))

    assert "Тарас" not in group.last.text + (await harness.table(olya)).to_json().decode()


async def test_and_out_of_a_finished_game_that_others_can_still_look_back_at(harness):
    _, (olya, taras) = await harness.prod("friday_deploy", "", bugs=(0, 2), reputation=(2, 0))
    await harness.play(olya, "p.friday_deploy")

    await harness.tap(taras, (await harness.say(taras, "/forget")).button("Erase"))

    await harness.tap(olya, (history := olya.chat.button("History")))
    assert "Friday Deploy" in history.message.text and "Тарас" not in history.message.text


async def test_a_seat_is_no_longer_listed_once_its_game_is_no_longer_kept(harness):
    (olya,) = await harness.people(1)
    for _ in range(3):
        await harness.say(olya, "/play ducks")
        await leave(harness, olya)
    assert len((await harness.uow().person(olya.id)).former_seats) == 1
