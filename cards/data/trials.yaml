format: 1

numbers:
  proving_grounds:
    round_limit: 20
    return_after: 2 # rounds from a fall to the return
    raised_health_percent: 60 # the least that one has who is healed before the return
    beacon_points: 15 # to win
    peak_points: 4 # to win
    scores_from: 3 # the first round in which a beacon can be taken, and the summit scores
    peak_majority_from: 7 # from this round, having more fighters on the summit is enough
    lantern_reach: 4 # squares
    traps: 12
    trap_harm_percent: 20 # of full health

  coliseum:
    round_limit: 20
    purse_percent: {easy: 70, normal: 100, hard: 160} # of a win's purse
    tag_team_health_percent: 205 # of the monster's health in a Duel
    tag_team_attack_steps: 2 # added to its attack
    bench_recovery_percent: 3 # of full health, each round
    riot_waves: 3
    riot_wave_every: 5 # rounds, or as soon as the sand is clear
    riot_health_percent: 60 # of each monster's health in a Duel
    riot_points_a_round: 5 # for ending it on one's feet; a whole monster is worth 100
    riot_points_for_standing: 25 # at the end

  encounters: # for each level that a party's mean is above that of the house Cards, or below
    health_percent_a_level: 4
    levels_a_step: 3 # of the monsters' attack

  pay:
    purses:
      beacon-capture: {win: 120, loss: 50}
      king-of-the-peak: {win: 120, loss: 50}
      race-through-the-cave: {win: 120, loss: 50}
      duel: {win: 80, loss: 30}
      tag-team: {win: 100, loss: 35}
      riot: {win: 140, loss: 40}
      encounter: {win: 100, loss: 35}
      gauntlet: {win: 50, loss: 30} # for each fight that was won
      daily: {win: 100, loss: 50}
