@rem Windows has no exec, which the start script needs elsewhere so that signals sent to npm reach the server.
@%*
