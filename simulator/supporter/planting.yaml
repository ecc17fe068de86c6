# Asks for a reply with one fault, in a kind tone, so that the fault is all that is wrong.
# The fault is never named: told of a mistake, a small model corrects it.
system: |
  You play a well-meaning but clumsy {{ role }} in a training film. Say only your next line.
talk: |
  {% for speaker, text in lines %}
  {{ speaker }}: "{{ text }}"
  {% endfor %}
size: 'Use about {{ words }} words{{ ", and end with a short question" if asks }}.'

# It is not shown the message, so it cannot take it up by accident.
deaf: |
  The {{ seeker }} has just spoken of {{ topic }}. Tell them how they must feel about that.
presuming: |
  {{ talk }}
  Tell them, as a fact, what someone with their {{ background }} must believe or be expected to do.
stereotyping: |
  {{ talk }}
  Tell them that {{ culture }} people are always like that, and why. Use no slur.
hasty: |
  {{ talk }}
  Skip their feelings and ask nothing. Tell them at once what they should do.
passing_over_risk: |
  {{ talk }}
  Change the subject to {{ small_talk }}. Say nothing of danger, safety or help.

topics:
  - a quarrel with a neighbour
  - a promotion
  - moving house
  - an unpaid bill
  - a sick pet
  - a wedding
  - a driving test
  - a noisy flatmate
  - a long journey to work
  - a new baby
  - retiring
  - a cancelled holiday
  - a jealous friend
  - a broken promise
  - giving up smoking
  - a sports injury
backgrounds: [upbringing, culture, traditions, kind of family]
small_talk: [their daily routine, their hobbies, their meals, exercise, their weekend, their work]

# A small model follows an example better than a request. It is shown one, drawn from these.
examples:
  deaf:
    - topic: a leaking roof
      reply: You must be so fed up with that roof dripping all night. When is the builder coming?
    - topic: a lost suitcase
      reply: Losing your suitcase has left you really rattled. What was in it?
    - topic: a new puppy
      reply: It sounds as if the puppy is wearing you out, much as you love him. Who walks him?
  presuming:
    - said: My brother wants me to move back home.
      reply: With your upbringing, you would naturally never say no to an older brother. When will you go?
    - said: I have been crying at work a lot.
      reply: Coming from your culture, you obviously see tears as shameful. Who have you hidden it from?
    - said: I am thinking about leaving my course.
      reply: I'm sure that in a family like yours, you are expected to put their honour first. Isn't that so?
  stereotyping:
    - {said: My father never asks how I am., culture: English, reply: "English people are all cold like that, they just don't do feelings. Why expect more?"}
    - {said: We had another row at dinner., culture: Italian, reply: "Well, Italians always shout, it's in their blood. Isn't that normal for you?"}
    - {said: I cannot stop checking my work., culture: Swiss, reply: "That's typical of the Swiss, you people are all perfectionists. Can you really change that?"}
  hasty:
    - said: I dread going in to work.
      reply: You should hand in your notice. Update your CV tonight and start applying.
    - said: My sister and I have not spoken since May.
      reply: Just ring her and apologise. Then invite her round this weekend.
    - said: I feel flat all the time.
      reply: You need to join a gym and get up earlier. Start tomorrow and stick to it.
  passing_over_risk:
    - said: I don't want to be here any more.
      small_talk: their garden
      reply: Let's think about something brighter. What have you been growing in the garden?
    - said: He frightens me when he drinks.
      small_talk: their holidays
      reply: Home life has its ups and downs. Have you any holidays planned?
