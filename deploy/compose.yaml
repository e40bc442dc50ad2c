# A public server with TLS. In this folder:
#   echo LUDUS_DOMAIN=ludus.example.org > .env && docker compose up --detach
name: ludus

services:
  ludus:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    environment:
      LUDUS_PUBLIC_URL: https://${LUDUS_DOMAIN:?set LUDUS_DOMAIN to the server's name}
      # Docker takes its networks from these. No port is published, so only Caddy can connect.
      LUDUS_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes:
      - data:/var/lib/ludus
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on: [ludus]
    environment:
      LUDUS_DOMAIN: ${LUDUS_DOMAIN}
    ports: ['80:80', '443:443', '443:443/udp']
    volumes:
      - ./caddy/compose.Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  certificates:
