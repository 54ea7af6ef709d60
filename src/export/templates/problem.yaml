{% if !is_legacy -%}
problem_format_version: 2025-09
type: pass-fail
{% endif -%}
name: {{ escape::yaml(title) }}
uuid: {{ uuid }}
license: permission
rights_owner: The dice-yut contributors
limits:
{%- if !is_legacy %}
  time_limit: {{ self::TIME_LIMIT_SECONDS }}
{%- endif %}
  memory: {{ self::MEMORY_LIMIT_MB }}
