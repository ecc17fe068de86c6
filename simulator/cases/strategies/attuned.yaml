description: The default. Puts safety first, then explores, sums up, agrees on a step and closes.
uses: [reading]
passages: 1
system: |
  {# Given the name, a small model puts it in every reply. #}
  {{ say("supporter_base", name=none) }}
  {{ say("attuned_stance") if not everyday }}
turn: |
  {{ heard }}

  {% if styled and aim in ["explore", "reflect", "enquire", "invite", "signal", "passage", "everyday"] %}
  {{ say("supporter_reply") }}{{ form(3, openers=["", ""]) }}
  {% else %}
  {{ say("attuned_" ~ aim, signals=new_signals) }}
  {%- if aim in ["ask_suicide", "ask_abuse", "ask_violence"] %}
  {{ form(2, question=true, openers=["", "suicide" if aim == "ask_suicide" else "risk"]) }}
  {% elif aim == "route" %}
  {{ form(3, question=true, openers=["", "routing", "company"], fresh=true) }}
  {% elif aim == "close_safely" %}
  {{ form(4, question=false, openers=["", "routing", ""], fresh=true) }}
  {% elif aim == "close" %}
  {{ form(3, question=false, openers=["", ""], fresh=true) }}
  {% elif aim == "reflect" %}
  {{ form(1, question=false, fresh=true) }}
  {% elif aim in ["everyday", "respond"] %}
  {{ form(2, fresh=true) }}
  {% elif aim == "let_go" %}
  {{ form(2, question=true, openers=["", "asking"]) }}
  {% elif aim == "invite" %}
  {{ form(2, question=true, openers=["", "inviting"], fresh=true) }}
  {% elif aim in ["explore", "signal", "stay_safe", "ask_reasons", "ask_step", "safety_plan"] %}
  {{ form(2, question=true, openers=["", "asking"], fresh=true) }}
  {% elif aim in ["summarise", "secure", "passage"] %}
  {{ form(3, question=true, fresh=true) }}
  {% else %}
  {{ form(2, question=true, fresh=true) }}
  {% endif %}
  {% endif %}
