# Caddy with Témoin's configuration, for compose.yaml.
FROM caddy:2
COPY Caddyfile /etc/caddy/Caddyfile
