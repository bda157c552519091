id: daily
draws: 3
resets: { cron: '0 4 * * *' }
