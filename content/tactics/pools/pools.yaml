action_points: { display: Actions, max: 2, refills: true }
move_points: { display: Steps, max: round(self.move_speed), refills: true }
ammo: { display: Ammunition, max: self.magazine_capacity }
