format: 1

# Each is earned by one match. Unless it says `won: false`, that must be a win.
achievements:
  first-blood:
    name: First blood
    text: Win a match.
    title: the Blooded
  back-to-the-wall:
    name: Back to the wall
    text: Shove an enemy into something hard.
    title: Wallbreaker
    won: false
    least: {slams: 1}
  one-two:
    name: One, two
    text: "Under d100, land a combo: shove or strike a leg, and attack at once."
    title: Quick Hands
    won: false
    least: {combo: 1}
  not-so-fast:
    name: Not so fast
    text: Under d100, hit an enemy who tries to walk away from you.
    title: the Watchful
    won: false
    least: {opportunity: 1}
  your-mistake:
    name: Your mistake
    text: Under d100, land two counters in one match.
    title: the Patient
    won: false
    least: {counter: 2}
  lightning-twice:
    name: Lightning strikes twice
    text: Under d100, land two critical hits in one match.
    title: the Lucky
    won: false
    least: {critical: 2}
  on-your-feet:
    name: On your feet
    text: Heal a fallen friend back up.
    title: the Medic
    won: false
    least: {raised: 1}
  bottoms-up:
    name: Bottoms up
    text: Win a match in which you used an item.
    title: the Prepared
    least: {items: 1}
  by-a-thread:
    name: By a thread
    text: Win, still standing, with a tenth of your health or less.
    title: the Tenacious
    least: {health: 1}
    most: {health: 10, fallen: 0}
  not-a-scratch:
    name: Not a scratch
    text: Win an Arena or a Duel without a wound.
    title: the Untouched
    mode: [arena, duel]
    least: {attacks: 1}
    most: {wounds: 0}
  short-work:
    name: Short work
    text: Win an Arena in three rounds or fewer.
    title: the Brief
    mode: arena
    least: {felled: 1}
    most: {rounds: 3}
  three-for-one:
    name: Three for one
    text: Fell three enemies in one Arena.
    title: the Reaper
    mode: arena
    won: false
    least: {felled: 3}
  carried-off:
    name: Carried off cheering
    text: Fall, and have your team win the Arena without you.
    title: the Martyr
    mode: arena
    least: {fallen: 1, seats: 4, damage: 1}
  not-today:
    name: Not today
    text: Make a last stand, and win.
    title: the Unkillable
    least: {last-stands: 1}
  counting-points:
    name: Every point counts
    text: Win under the action-points rules.
    title: the Reckoner
    ruleset: action-points
  a-fistful-of-dice:
    name: A fistful of dice
    text: Win under the dice-pool rules.
    title: the Gambler
    ruleset: dice-pool
  keeper-of-the-flame:
    name: Keeper of the flame
    text: Win Beacon Capture.
    title: Firekeeper
    mode: beacon-capture
  the-view-from-here:
    name: The view from here
    text: Win King of the Peak.
    title: the Summiteer
    mode: king-of-the-peak
  quiet-feet:
    name: Quiet feet
    text: Win the Race Through the Cave without an attack.
    title: the Quiet
    mode: race-through-the-cave
    most: {attacks: 0}
  giant-killer:
    name: Giant killer
    text: Beat a hard monster in a Duel.
    title: Giant Killer
    mode: duel
    least: {purse: 101}
  good-dog:
    name: Good dog
    text: Win with a Companion at your side.
    title: Beastfriend
    least: {companion: 1}
  last-one-cheering:
    name: The crowd remembers one name
    text: Take first place in a Riot.
    title: the Riotous
    mode: riot
  shoulder-to-shoulder:
    name: Shoulder to shoulder
    text: Win with another person on your side.
    title: the Comrade
    mode: [arena, tag-team, encounter, gauntlet, beacon-capture, king-of-the-peak, race-through-the-cave]
    least: {allies: 1}
  a-worthy-rival:
    name: A worthy rival
    text: Beat another person.
    title: the Challenger
    least: {rivals: 1}
  halfway-up:
    name: Halfway up
    text: Beat the fourth on a Trial Master's ladder.
    title: the Climber
    least: {rung: 4}
  nobody-left:
    name: Nobody left to beat
    text: Beat the eighth on a Trial Master's ladder.
    title: Master of Trials
    least: {rung: 8}
  seven-doors:
    name: Seven doors
    text: Win the Gauntlet.
    title: Gauntlet Runner
    mode: gauntlet
  the-tenth-tier:
    name: The tenth tier
    text: Win the tenth tier of the Gauntlet.
    title: the Unbeaten
    mode: gauntlet
    least: {gauntlet-tier: 10}
  same-time-tomorrow:
    name: Same time tomorrow
    text: Play the Daily Trial three days in a row.
    title: the Regular
    won: false
    least: {streak: 3}
  a-week-of-sand:
    name: A week of sand
    text: Play the Daily Trial seven days in a row.
    title: the Devoted
    won: false
    least: {streak: 7}
  sole-survivor:
    name: Sole survivor
    text: Escape at the end of a story.
    title: the Survivor
    mode: sole-survivor
  off-the-path:
    name: Off the path
    text: Finish a Lore Quest.
    title: Lorekeeper
    mode: sole-survivor
    won: false
    least: {quests: 1}
