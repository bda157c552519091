# Replace the stores' ids with your own. Prices are set in each store.
- id: gem-purse
  name: Purse of gems
  appleId: com.example.guild.gem_purse
  googleId: gem_purse
  rewards: { gems: 100 }
- id: gem-chest
  name: Chest of gems
  appleId: com.example.guild.gem_chest
  googleId: gem_chest
  rewards: { gems: 1200 }
- id: season-pass
  name: Season pass
  description: Opens the paid lane of this season's pass.
  appleId: com.example.guild.season_pass
  googleId: season_pass
  rewards: { gems: 20 }
