# A shared Témoin behind Caddy. Its settings go in `.env`, beside this file: see docs/server.md.
name: temoin

# Both use the machine's own network. Through a published port, Docker may give every visitor the
# same address, and Témoin's limits go by address.
services:
  temoin:
    build: { context: .., pull: true }
    restart: unless-stopped
    network_mode: host
    env_file: .env
    environment:
      TEMOIN_HOST: 127.0.0.1
      TEMOIN_TRUST_PROXY: 127.0.0.1
    volumes:
      - data:/data
    read_only: true
    tmpfs: /tmp
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  caddy:
    # Built, because Compose notices a new image and not a change in a mounted file.
    build: { context: ., dockerfile: caddy.Dockerfile, pull: true }
    restart: unless-stopped
    network_mode: host
    environment:
      TEMOIN_PUBLIC_URL: ${TEMOIN_PUBLIC_URL:?set it in .env}
      TEMOIN_PORT: ${TEMOIN_PORT:-1901}
    volumes:
      - certificates:/data

volumes:
  data:
  certificates:
