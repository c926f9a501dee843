format: 1

masters:
  proving-grounds:
    name: Marshal Teodra Vesk
    section: Proving Grounds
    place: Harrowmere village
    text: She keeps the muster roll in a barn, and sells a soldier's gear, which rewards those who know where to stand.
    currency: honor
    sells: [weapon, armour, equipment]
    xp: {win: 150, loss: 90}
  arena:
    name: Ondry Halfpenny
    section: Arena
    place: Saltgate town
    text: He takes the gate money with one hand and measures you for a costume with the other. What he sells pleases a crowd.
    currency: valor
    sells: [equipment, set, consumable, potion]
    xp: {win: 100, loss: 60}
  coliseum:
    name: Mother Scoria
    section: Coliseum
    place: The covert camp under Cinder Scar
    text: Nobody asks where she gets the monsters. Her weapons are made of them, and are still hungry.
    currency: auctorati
    sells: [weapon, potion, scroll]
    xp: {win: 100, loss: 60}

numbers:
  career:
    most_characters: 20
    highest_level: 20
    xp_step: 100 # from level N to the next takes N times this
    rp_win: 24
    rp_loss: 8
    rp_conceded: 16
    ranks: {Recruit: 0, Contender: 30, Veteran: 120, Champion: 300, Paragon: 600, Legend: 1200}
    tier_ranks: {Veteran: 2, Champion: 3} # the tier of gear that each Rank opens

    durability: 24 # a match wears each piece by 1
    advanced_durability: 16
    wear_for_falling: 1 # more, when its bearer ends the match down or dead
    repair_percent: 15 # of what the piece cost
    restock_percent: 50
    rejuvenation_per_level: 8
    rejuvenation_minutes: 30
    craft_endurance_percent: 25 # left over from the character's last Trial

  stories: # XP for a finished run
    paying: {pass-one: 1, last-orders: 1, cold-berth: 1, the-winter-pass: 1} # the last version of each that gives any
    episode: 40
    escape: 60
    first_find: 10
    first_ending: 60
    first_quest: 60
    percent_a_knowledge: 5
