episodes:
  bishop:
    title: The Sleeping Bishop
    rating: 3
    text: >-
      You arrive in a crypt, at a table for six with some of the chairs turned up. The Bishop is the
      oldest house on the Round. The cathedral was built on top of it, for the passing trade.
    aftermath: reckoning
    doom:
      text: >-
        The clock upstairs strikes thirteen, and then, after some thought, {victim}.
    scenes:
      crypt:
        title: The crypt bar
        image: {file: pictures/bishop.svg, alt: "An inn beneath a cathedral's towers, under a sign that shows a mitre."}
        text:
          - >-
            The bishop himself lies along the back wall in marble, with the bottles on him. The
            Compass is in his hands. The house is kept by a verger named Tuke, who talks in a
            whisper, and has never been known to give the right change or the wrong advice.
          - speaker: Tuke
            text: >-
              She came to consult His Grace about the Last House. He drank there, you know, and got
              out again, the only one who ever has. You may ask him one question if you can wake
              him. Or there is the confessional. We use it for the darts, but it still works.
        do: {give: compass}
        vote:
          - {say: Ring the great bell and wake the bishop, go: belfry}
          - {say: Go into the confessional one at a time, go: confession}
          - {say: Take on the crypt at darts, go: darts}

      darts:
        title: The home team
        text:
          - >-
            They come out of the walls for it, in order of precedence: two deans, a crusader, and a
            Relict of the Above. They have been top of the league for four hundred years, because nobody
            will play them at home. The stake is a question, honestly answered, and if you lose it is a lamp.
          - when: anybody is darts-champion
            text: The crusader recognises the Darts Champion, and asks for an autograph, and has nothing to put it on.
        hazards:
          - say: Cough as the crusader throws
            text: He has been put off by catapults, he says, but never by *that*.
            do: {add: {evidence: 1}}
          - say: Turn out for the home team
            text: It is a shock to see {victim} in the other side's shirt, and throwing so well.
            do: {panic: 30, to: all}
        check:
          skill: agility
          difs: 60 - 3 * evidence
          critical:
            text:
              - >-
                {actor} finishes on the bull, and the Relict's jaw drops, and has to be looked for. For
                that, they say, you may have the name, but only the thrower, and only in a whisper.
              - to: actor
                text: >-
                  {anybody has debtor ? It is like having a cellar door opened in your ear. "{holder
                  debtor}," says the senior dean. | "Nobody, at present," says the senior dean. "But the
                  post is being advertised."} Whether the others will believe you is your own affair.
            do: {add: {evidence: 1}}
            go: vestry
          pass:
            text: >-
              It goes to the last dart, and {actor} gets it. They will not give a name for so close a
              game. But they were all here when Mother Quill came, and they heard what she said to the
              bishop: that she had never had a child, and that it had not stopped her being let down by one.
            do: {give: her-errand, add: {evidence: 1}}
            go: vestry
          fail:
            text: >-
              They are gracious about it, having had the practice. The junior dean wets his finger and
              thumb, and a long way off it gets darker.
            do: {add: {lamps: -1}}
            go: vestry

      belfry:
        title: The ringing chamber
        text: >-
          It takes two ropes to swing Great Agnes, and they hang at opposite ends of the loft. The
          duns have got there first. They have brought a bailiff, who has had to come up the stairs
          sideways.
        hazards:
          - say: Lend a hand on the stairs
            do: {heal: 10, to: all}
          - say: Let the bats out
            do: {panic: 30, to: all}
        fight:
          encounter: bell-ropes
          won: {text: "The note goes through you like a swallowed stone. Far below, somebody yawns.", go: audience}
          lost:
            text: They unhook the clapper, and label it, and take it away.
            do: {add: {lamps: -1}}
            go: vestry
          death: >-
            The bailiff picks {victim} up, looks underneath for a maker's mark, and drops {them} down
            the middle of the tower.

      audience:
        title: His Grace
        text:
          - The marble eyelids go up with a noise like a drawer.
          - speaker: The bishop
            text: One question. And not about the meaning of anything, it is much too early.
        vote:
          - say: How did you get out?
            text: >-
              "Stood a round. He can't touch you while you're buying, it's in the licence. It cost me
              the north transept." He shuts one eye. "Quill had been saving up."
            do: {give: [house-rule, her-errand]}
            go: vestry
          - say: Is the debtor still among us?
            text: >-
              He sniffs, at length. {anybody has debtor ? "Yes," he says, "and sweating." | "No," he
              says. "But you have all been thinking about it."}
            do: {add: {evidence: 2}}
            go: vestry
          - say: Who is the Landlord?
            text: >-
              "A customer," says the bishop. "Look at the top of the slate, if you ever get the
              chance. Poor devil. Somebody ought to have paid it for him, but one never has change."
              He feels under his cushion, and hands down a bit of stick. {lost tally-stick ? "One of
              your late friends left this for you."}
            do: {give: tally-stick, add: {evidence: 1}}
            go: vestry

      confession:
        title: The confessional
        text: >-
          It is dark inside, and full of small holes. There is nobody behind the grille, but it is a
          very attentive nobody. Tuke says that you cannot come out until you have said something.
        must_pick: true
        each:
          - say: Confess to something small
            private: true
            text: You mention a library book. The silence suggests that it has heard better.
          - say: Confess that you are glad it was the others
            private: true
            text: >-
              "Everybody is," says nobody, gently. "When you get to the Last House, take the chair
              by the door." You come out lighter.
            do: {give: warm-seat, heal: 2d6, add: {chalk: -1}}
          - say: Confess the debt
            when: has debtor
            text: >-
              It takes some time. "That is very bad," says nobody. "Are you going to stop?" You say
              that you do not see how you can. "No," it agrees. But the chalk has fallen off you like
              snow off a roof, and you find that you have relit a lamp without meaning to.
            do: {set: {chalk: 0}, add: {lamps: 1}}
        go: vestry

      vestry:
        title: The vestry
        text: >-
          Tuke pours something brown, and lays out one glass too many, and when you point this out
          he says that he can count.
        call: knocking
        go: collection

      collection:
        title: The collection
        text:
          - >-
            He comes round with the plate. It is a large one, of about the size that you could lie
            down in.
          - speaker: Tuke
            text: >-
              I am afraid that the house must have its due before the needle will turn. We do not
              like to *name* a sum. People give what they feel that they can spare.
        call: moment
        death:
          by: ballot
          ask: Whom can you spare?
          skill: courage
          difs: 50
          text: >-
            {victim} turns grey, and then white, and then rather finely veined. Tuke has {them}
            moved to the side aisle, where {they} will be much admired, and puts a bowl of nuts in
            {their} hands.
