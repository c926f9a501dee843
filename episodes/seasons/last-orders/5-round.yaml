episodes:
  round:
    title: The Round
    rating: 3
    text: >-
      There are two of you, and three houses still within reach. The Compass has stopped
      choosing. It lies in your hand like a dog that has done all that it knows, and it will go
      wherever you say, and back again, until the candle is out.
    aftermath: one-left
    doom:
      text: >-
        You go round once too often. The Compass sets down one of you, and a hat. It is {victim}'s hat.
    scenes:
      setting-out:
        image: {file: pictures/compass.svg, alt: "A brass compass with seven points, and a spark at each."}
        text: >-
          {living}: you look at each other. Either one of you owes the Last House a life, or nobody
          does, and in both cases only one will see the morning. It makes for a kind of frankness.
          You agree that she left something behind her, and that you would both like to know what.
        do: {give: compass, set: {candle: 4}}
        random:
          - {go: moon, do: {set: {cache: heron}}}
          - {go: moon, do: {set: {cache: kettle}}}

      moon:
        title: The Wrong Moon
        place: true
        text:
          - >-
            {A caravan stop, in a desert, under a moon with a piece out of the wrong side. The
            landlord has gone, and left the till open. Behind the bar is a trapdoor with a keyhole,
            and it is cold to stand on. | The Wrong Moon again. Sand has already covered your footprints.}
          - when: has tally-stick and not has cellar-key
            text: The half stick is tugging towards the trapdoor. It is locked.
        vote:
          - say: Unlock the trapdoor, and go down under all of us
            quest: tally-stick
            when: has cellar-key
            once: true
            go: undercroft
          - {say: Go through the till, once: true, go: till}
          - {say: Set the needle for the Heron, when: not seen heron, go: heron}
          - {say: Set the needle for the Copper Kettle, when: not seen kettle, go: kettle}
          - {say: Let the needle drop, go: last-round}

      till:
        text: >-
          There is no money, only her receipts on a spike. The top one is for *Keeping one key, until
          called for*, and is made out to the {cache is heron ? Heron | Copper Kettle}.
          {has tally-stick ? | Under the spike, holding it level, is half a hazel stick.}
          {lost tally-stick ? Somebody dead has taken trouble to get it back to you.}
        do: {give: tally-stick}
        go: moon

      heron:
        title: The Heron
        place: true
        text: >-
          {A fen house, on one leg. It is full of eel-catchers, who have heard the news, and have put
          their hats on the floor for her. They will not talk to anybody who has not had a drink
          with them, and the drink is made of eels. | The eel-catchers have not moved. One of them
          nods, which here is an embrace.}
        hazards:
          - say: Sit among the eel-catchers, and put in a good word
            once: true
            text: A cold patch settles on the bench. The men shift up for it, and seem to be listening.
            do: {add: {evidence: 1}}
          - say: Stir the marsh lights
            once: true
            do: {panic: 35, to: all}
        vote:
          - {say: Drink with them, once: true, go: eels}
          - {say: Set the needle for the Copper Kettle, when: not seen kettle, go: kettle}
          - {say: Let the needle drop, go: last-round}

      eels:
        text: It is served warm. It is served, if you are honest, *moving*.
        do: {add: {candle: -1}}
        check:
          skill: constitution
          difs: 55 - 5 * evidence
          pass:
            text: >-
              {actor} keeps it down, and is called a good old boy. They say that she came by last
              week with a stocking full of money, happy as a girl, and said that she was going to get
              somebody out of trouble. {cache is heron ? She left a key. It is in the eel. | She had a
              key with her, but she took it on to the Kettle.}
            do:
              - {give: her-errand, add: {evidence: 1}}
              - {when: cache is heron, give: cellar-key}
            go: wick-burns
          fail:
            text: >-
              {actor} is taken outside and held by the belt. It is felt that {they} tried.
              {cache is heron ? Somebody slips a key into {their} pocket, out of pity, but it has all
              taken a good while. | They have nothing for you but a towel.}
            do:
              - {harm: 2d6, add: {candle: -1}}
              - {when: cache is heron, give: cellar-key}
            go: wick-burns

      kettle:
        title: The Copper Kettle
        place: true
        text: >-
          {A temperance house, in a clean street. It is on the Round because of a clerical error, and
          has been making the best of it for two centuries. The two Misses Pym are sitting up in their
          curlers, with a poker each. | The Misses Pym have put the kettle on again. They have been
          talking about you.}
        hazards:
          - say: Spell out a message in the tea leaves
            once: true
            text: >-
              The elder Miss Pym looks into her cup, and says that somebody called {victim} wishes it
              to be known that there are no hard feelings, or possibly *some*.
            do: {add: {lamps: 1}}
          - say: Rattle the best china
            once: true
            text: It all has to be taken down and counted.
            do: {add: {candle: -1}}
        vote:
          - {say: Take tea and be questioned, once: true, go: tea}
          - {say: Set the needle for the Heron, when: not seen heron, go: heron}
          - {say: Let the needle drop, go: last-round}

      tea:
        text: >-
          They ask who your people are, and what you do, and whether you killed Agatha Quill, in the
          same tone, passing the sugar.
        do: {add: {candle: -1}}
        check:
          skill: charisma
          difs: 55 - 3 * evidence
          pass:
            text:
              - >-
                They decide that {actor} will do. They read you the small print of their licence,
                which they alone of the seven houses have by heart. {cache is kettle ? Then the
                younger one takes a key out of the caddy. | The key, they say, she left at that
                dreadful place with the eels.}
              - to: actor
                text: >-
                  On the step, the elder Miss Pym holds you back by the sleeve. "Your friend," she
                  says, "{has debtor ? is a lamb, and you ought to be ashamed | {anybody has debtor ?
                  left *chalk* on my antimacassar | is clean, dear. I thought that you would like to
                  know, though I don't suppose that it makes it easier}}."
            do:
              - {give: house-rule}
              - {when: cache is kettle, give: cellar-key}
            go: wick-burns
          fail:
            text: >-
              {actor} puts a wet spoon in the sugar. {cache is kettle ? They give you the key, since
              she wished it, but they make you wash up first. | After that there is really nothing to
              be said.}
            do:
              - {add: {candle: -1}}
              - {when: cache is kettle, give: cellar-key}
            go: wick-burns

      wick-burns:
        text: "{candle > 0 ? The candle has {candle} {candle = 1 ? inch | inches} left. | The candle goes out.}"
        go:
          - {when: candle = 0, go: last-round}
          - {go: doorstep}

      doorstep:
        text: >-
          You stand on the step with the Compass between you. It remembers every house that you have
          been in tonight{has cellar-key ? , and you have a key that wants a keyhole}.
        vote:
          - {say: Set the needle for the Heron, when: not seen heron, go: heron}
          - {say: Set the needle for the Copper Kettle, when: not seen kettle, go: kettle}
          - {say: Let the needle drop, go: last-round}

      undercroft:
        title: Under all of us
        image: {file: pictures/cellar.svg, alt: "A vault of barrels, with seven stairs coming down into it."}
        text: >-
          Seven flights of steps come down into one cellar. Here is the Lamb's mild, and the Pig's
          net of barrels, dripping upwards. At the far end is a cage for the valuable things, worked
          by a winch, and in the cage, on a nail, hangs the other half of the stick. The Cellarman has
          been down here since before there were stairs. He has not been told about any visitors.
        hazards:
          - say: Blow out the Cellarman's pipe, and give them a start
            do: {heal: 15, to: all}
          - say: Knock out the chocks
            text: The barrels come down the ramp like cattle.
            do: {harm: 1d8, to: all}
        fight:
          encounter: cage
          won: {go: other-half}
          lost:
            text: >-
              He puts you out by the collar, up the nearest stair, like cats. You hear the bolts go
              home.
            do: {add: {lamps: -1}}
            go: last-round
          death: >-
            The Cellarman taps {victim} with his mallet, listens, and says "Off." He rolls {them} away
            into the dark with the other empties.

      other-half:
        title: One notch
        text:
          - >-
            It is the house's copy of its very first debt. One drink, one penny, on the night that
            the doors opened, to a traveller who said that he would settle up directly. He offered to
            mind the bar until he could. You know the handwriting. You have been seeing it all night,
            in chalk.
          - speaker: On a label, in her writing
            text: >-
              Found it at last. Anybody may pay another's score. Fifty years I have been hating that
              man, and all he wants is for somebody to ask what he owes.
        do: {give: first-entry, add: {lamps: 2}}
        go: last-round

      last-round:
        title: The last round
        text: >-
          The needle points at the floor, and the floor gives in. You are in a lane, in the dark,
          outside a door with no sign. There is a bench, with two full glasses on it, and a notice:
          *One at a time, please.* You sit down. From inside come the sounds of a piano, and of people
          whom you were talking to an hour ago, joining in the chorus. Neither of you had realised how
          tired you were, or how used you had got to the other. One of the glasses is for the road. The other is for the road
          that does not come back.
        call: moment
        vote:
          - {say: Drink together and see, go: toast}
          - {say: Ask if either will take the bad glass knowingly, go: kindness}
          - say: Switch the glasses while they are reading the notice
            only: has debtor and lamps <= 2
            text: It is so dark by now that {actor} hardly has to be quick.
            go: switched

      toast:
        text: '"Mother Quill," you both say, and one of you may even have the right.'
        death:
          by: ordeal
          skill: courage
          difs: 50
          text: >-
            "Oh," says {victim}. "Mine's nice." And {they} {are} on the other side of the door, without
            its having opened.

      kindness:
        text: It is easy to tell them apart, once you want to. One has a better head on it.
        death:
          by: sacrifice
          ask: Will you take the bad glass?
          text: >-
            {victim} drinks it off, and wipes {their} mouth, and says that you had better make
            it worth it. Along the rim of the Compass, two dead sparks come back.
          do: {add: {lamps: 2}}

      switched:
        death:
          by: story
          who: not has debtor
          text: >-
            {victim} raises the glass, and looks at you over it, and you see {them} understand.
            {They} drink{s} it anyway. It would have been so awkward not to.

      one-left:
        title: One at a time
        text:
          - >-
            {victim has debtor ? The empty glass has a white thumbprint on it, so deep that it is
            almost carved. {caught ? So {victim} had taken on the debt. | So it was {victim}.} | There is no chalk on the empty glass.
            {anybody has debtor ? You knew that there would not be. | There is none to speak of on
            yours. It was over some time ago, and you might both have been friends.}}
          - The door is on the latch.
        do: {when: victim has debtor and not caught, set: {caught: true, shown: true}}
        end: true
