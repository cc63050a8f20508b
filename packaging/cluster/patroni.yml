# One of three PostgreSQL nodes. tools/cluster.py fills in what follows each dollar sign.
scope: numberyard
name: $name

restapi:
  listen: 127.0.0.1:$api_port
  connect_address: 127.0.0.1:$api_port

# A district has three of these too, on different machines.
etcd3:
  hosts: 127.0.0.1:$etcd_port

bootstrap:
  dcs:
    # A dead primary is replaced once its lease has run out, and Patroni allows none shorter.
    ttl: 20
    loop_wait: 2
    retry_timeout: 8
    # No commit returns until a second node has it, and only that node can be promoted. This is why no
    # acknowledged answer is lost. With three nodes, one can be down.
    synchronous_mode: true
    synchronous_mode_strict: true
    postgresql:
      use_pg_rewind: true
      parameters:
        # Each server takes up to 17.
        max_connections: 200
        shared_buffers: 256MB
  initdb:
    - encoding: UTF8
    - locale: C.UTF-8
    - data-checksums
  pg_hba:
    - host all all 127.0.0.1/32 scram-sha-256
    - host replication replicator 127.0.0.1/32 scram-sha-256

postgresql:
  listen: 127.0.0.1:$port
  connect_address: 127.0.0.1:$port
  data_dir: $folder/$name
  bin_dir: $programs
  pgpass: $folder/$name.pgpass
  parameters:
    unix_socket_directories: ""
  authentication:
    superuser: {username: postgres, password: "$superuser_password"}
    replication: {username: replicator, password: "$replicator_password"}

watchdog:
  mode: "off"
