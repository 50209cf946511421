jobs:
  - name: users.delete
    description: Have the service delete its users, and wait until it has
    schedules: [{ cron: "0 3 * * *" }]
    params: { fail: false }
    action:
      type: http
      method: DELETE
      url: "{{ vars.usersService }}/users?fail={{ params.fail }}"
      headers:
        appId: belfry-example
        appSecret: "{{ secrets.USERS_APP_SECRET }}"
        redirectUrl: "{{ run.callbackUrl }}"
      callback: true
    timeout: 10m

  - name: users.load
    description: Load fresh users, once the old ones are gone
    after: [{ job: users.delete, on: success }]
    action:
      type: http
      method: POST
      url: "{{ vars.usersService }}/users?count=800"
      headers:
        appId: belfry-example
        appSecret: "{{ secrets.USERS_APP_SECRET }}"

  - name: users.report
    description: Say what went wrong
    after: [{ job: users.delete, on: failure }, { job: users.load, on: failure }]
    action:
      type: command
      argv: [echo, "{{ upstream.job }} failed. {{ upstream.reason }}"]

# These differ between environments, so the bundle only names them.
vars: { usersService: null }
secrets: [USERS_APP_SECRET]
