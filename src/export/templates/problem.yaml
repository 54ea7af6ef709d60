{% if !is_legacy -%}
problem_format_version: 2025-09
type: pass-fail
{% endif -%}
name: {{ escape::yaml(statement.title(&Lang::En).as_str()) }}
uuid: {{ uuid }}
{%- if is_ours %}
source: Baekjoon 17825, restated by dice-yut
# These files are under MIT OR Apache-2.0. Of this format's licences, the nearest is:
license: cc by
rights_owner: The dice-yut contributors
{%- else %}
# The board is yours: choose its license, and add a rights_owner.
license: unknown
{%- endif %}
limits:
{%- if is_legacy %}
  # This version has no key for the time limit: run `verifyproblem -t {{ statement.time_limit.as_secs() }}`.
{%- else %}
  time_limit: {{ statement.time_limit.as_secs() }}
{%- endif %}
  # The format has one limit for all languages, so this is the largest that the statement gives.
  memory: {{ memory }}
