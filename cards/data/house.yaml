format: 1

numbers:
  arena:
    round_limit: 20
    floor_closes_from: 4 # one ring of squares a round, from the edge
    floor_left: 4 # squares across, where it stops
    floor_harm_percent: 15 # of full health, for ending a turn on it
    grace_percent: 65 # of full health. At or below it, nobody is aimed at before their second turn

  pay:
    purses:
      arena: {win: 100, loss: 40}
    walkover_percent: 20 # for each turn that one played, if a concession or the time cap ends it
    against_bots_percent: 50
    bot_level_percent: {novice: 50, regular: 100, champion: 140} # of that, by the rivals' level
    against_new_guests_percent: 75
    new_guest_minutes: 60
    repeat_percent: 75 # of the match before, against the same rival or newcomers in one day
    newcomer_floor_percent: 65 # where that stops for newcomers, in pay for a whole match
    taper_every: 600 # pay halves each time a day's earnings in a currency pass this again
