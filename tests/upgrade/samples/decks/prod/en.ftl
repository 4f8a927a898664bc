card-pizza =
    .name = Pizza
    .effect = Everyone draws { $count }.
    .quip = Not a raise.
