format: 1

# Each Trial Master's opponents are met in this order. `levels` are above the house Cards'.
opponents:
  pip:
    name: Pip Sawdust
    says: I sweep up here. They said I could have a go.
    beaten: I'll get the broom.
    master: arena
    mode: arena
    seats: 2
    map: pillars
    plays: {d100: lamplighter, action-points: tollkeeper, dice-pool: marshal}
    bot_level: novice
    health: -15
    prize: 30

  goodwife-brack:
    name: Goodwife Brack
    says: I have six sons, and I've beaten all of them.
    beaten: You can come to dinner.
    master: arena
    mode: arena
    seats: 2
    map: ford
    plays: {d100: quarryman, action-points: woodcutter, dice-pool: breaker}
    bot_level: novice
    prize: 45

  lucan-fairweather:
    name: Lucan Fairweather
    says: Mind the face. It is on the posters.
    beaten: We'll say that I slipped.
    master: arena
    mode: arena
    seats: 2
    map: pillars
    plays: {d100: cardsharp, action-points: fencer, dice-pool: courier}
    prize: 60

  the-heron:
    name: The Heron
    says: Take your time. I have more arrows than you have steps.
    beaten: Nobody has got that close before.
    master: arena
    mode: arena
    seats: 2
    map: quarry
    plays: {d100: fowler, action-points: poacher, dice-pool: surveyor}
    levels: 1
    tier: 1
    prize: 80

  sergeant-oum:
    name: Sergeant Oum
    says: Twenty years on the gate. Nobody came in.
    beaten: Pass, friend.
    master: arena
    mode: arena
    seats: 2
    map: ford
    plays: {d100: gatewarden, action-points: tollkeeper, dice-pool: bosun}
    levels: 2
    tier: 1
    prize: 110

  madam-tinder:
    name: Madam Tinder
    says: Stand anywhere you like. It all burns.
    beaten: Keep the ashes. They bring luck.
    master: arena
    mode: arena
    seats: 2
    map: pillars
    plays: {d100: kilnwitch, action-points: cantor, dice-pool: splicer}
    levels: 3
    tier: 2
    prize: 150

  two-bells-tam:
    name: Two Bells Tam
    says: One bell to begin, and one to wake you.
    beaten: So that's what the second one sounds like.
    master: arena
    mode: arena
    seats: 2
    map: quarry
    plays: {d100: ferryman, action-points: pilgrim, dice-pool: welder}
    levels: 5
    tier: 2
    bot_level: champion
    prize: 200

  the-house:
    name: The House
    says: I have seen every trick that was ever tried here. I own them.
    beaten: It seems that the house does not always win.
    master: arena
    mode: arena
    seats: 2
    map: pillars
    plays: {d100: cardsharp, action-points: juggler, dice-pool: pilot}
    levels: 7
    tier: 3
    bot_level: champion
    prize: 300

  cadet-wimble:
    name: Cadet Wimble
    says: The manual says that we take the hill. Is this the hill?
    beaten: I had the map upside down.
    master: proving-grounds
    mode: king-of-the-peak
    seats: 4
    map: anvil
    plays: {d100: sapper, action-points: gaffer, dice-pool: bosun}
    bot_level: novice
    health: -25
    prize: 40

  corporal-dunnock:
    name: Corporal Dunnock
    says: Three fires and four of us. Somebody will have to run.
    beaten: It was me who had to run.
    master: proving-grounds
    mode: beacon-capture
    seats: 4
    map: signal-hill
    plays: {d100: fowler, action-points: poacher, dice-pool: pilot}
    health: -20
    prize: 55

  old-mole:
    name: Old Mole
    says: I don't need the lantern. It's for you.
    beaten: You found the short way. I dug that.
    master: proving-grounds
    mode: race-through-the-cave
    seats: 4
    map: drowned-mine
    plays: {d100: lamplighter, action-points: apothecary, dice-pool: surgeon}
    prize: 70

  ensign-marl:
    name: Ensign Marl
    says: I got here first, and I brought lunch.
    beaten: Have the lunch too.
    master: proving-grounds
    mode: king-of-the-peak
    seats: 4
    map: crows-stair
    plays: {d100: quarryman, action-points: woodcutter, dice-pool: breaker}
    levels: 1
    tier: 1
    prize: 90

  the-quartermaster:
    name: The Quartermaster
    says: Every beacon is signed for. By me.
    beaten: Sign here, then. And here.
    master: proving-grounds
    mode: beacon-capture
    seats: 4
    map: salt-pans
    plays: {d100: kilnwitch, action-points: cantor, dice-pool: riveter}
    levels: 2
    tier: 1
    prize: 120

  captain-swift:
    name: Captain Swift
    says: I'll leave the way out open for you.
    beaten: Did you leave it open for me?
    master: proving-grounds
    mode: race-through-the-cave
    seats: 4
    map: worm-gullet
    plays: {d100: ferryman, action-points: fencer, dice-pool: courier}
    levels: 3
    tier: 2
    prize: 160

  major-holt:
    name: Major Holt
    says: I have never given up a hill, or a grudge.
    beaten: One of each, then.
    master: proving-grounds
    mode: king-of-the-peak
    seats: 4
    map: anvil
    plays: {d100: gatewarden, action-points: tollkeeper, dice-pool: marshal}
    levels: 5
    tier: 2
    bot_level: champion
    prize: 210

  the-marshals-shadow:
    name: The Marshal's Shadow
    says: She gives the orders. I am what happens next.
    beaten: She will want to know your name.
    master: proving-grounds
    mode: beacon-capture
    seats: 4
    map: signal-hill
    plays: {d100: fowler, action-points: poacher, dice-pool: surveyor}
    levels: 7
    tier: 3
    bot_level: champion
    prize: 300

  turnip:
    name: Turnip
    spoken_for_by: Mother Scoria
    says: He is only playing. Step aside when he lowers his head.
    beaten: There, you've hurt his feelings.
    master: coliseum
    mode: duel
    seats: 1
    map: great-ring
    plays: {d100: sand-boar, action-points: weir-eel, dice-pool: scrap-hound}
    health: -25
    prize: 35

  bootlace:
    name: Bootlace
    spoken_for_by: Mother Scoria
    says: Do not let her size fool you.
    beaten: She will sulk for a week.
    master: coliseum
    mode: duel
    seats: 1
    map: ruined-ring
    plays: {d100: cistern-adder, action-points: marsh-stilt, dice-pool: hull-crab}
    prize: 50

  grandmother:
    name: Grandmother
    spoken_for_by: Mother Scoria
    says: She was here before the camp was.
    beaten: She let you win. Be grateful.
    master: coliseum
    mode: duel
    seats: 1
    map: flooded-ring
    plays: {d100: bramble-hulk, action-points: belfry-warden, dice-pool: stray-loader}
    prize: 65

  little-kettle:
    name: Little Kettle
    spoken_for_by: Mother Scoria
    says: When it whistles, move.
    beaten: That's the tea ruined.
    master: coliseum
    mode: duel
    seats: 1
    map: stepped-ring
    plays: {d100: kiln-drake, action-points: fen-cat, dice-pool: duct-stalker}
    levels: 2
    prize: 85

  the-lodger:
    name: The Lodger
    spoken_for_by: Mother Scoria
    says: I never caught this one. It just came.
    beaten: It will be back by morning.
    master: coliseum
    mode: duel
    seats: 1
    map: ruined-ring
    plays: {d100: pale-mourner, action-points: thorn-archer, dice-pool: sentry-gun}
    levels: 4
    health: 10
    prize: 115

  mother-of-hundreds:
    name: Mother of Hundreds
    spoken_for_by: Mother Scoria
    says: She has just eaten, so she is only cross.
    beaten: Now who will feed the little ones?
    master: coliseum
    mode: duel
    seats: 1
    map: flooded-ring
    plays: {d100: brood-mother, action-points: grey-mourner, dice-pool: relay-choir}
    levels: 3
    prize: 155

  weathercock:
    name: Weathercock
    spoken_for_by: Mother Scoria
    says: The last three left by air.
    beaten: I had money on the bird.
    master: coliseum
    mode: duel
    seats: 1
    map: stepped-ring
    plays: {d100: storm-roc, action-points: mill-wight, dice-pool: smelter}
    levels: 6
    prize: 205

  the-first-tenant:
    name: The First Tenant
    spoken_for_by: Mother Scoria
    says: I have nothing to tell you about this one. I shall bar the gate.
    beaten: Well. The camp is yours as much as mine.
    master: coliseum
    mode: duel
    seats: 1
    map: great-ring
    plays: {d100: unbeaten, action-points: grey-mourner, dice-pool: relay-choir}
    levels: 9
    perks: {last-stand: 15}
    prize: 300
