import type { Names } from '../schema/content.ts';

// prettier-ignore
export const names: Names = {
  avatar: 'You',
  loaner: 'The Loaner',
  employer: 'Tycho Parcel',
  given: [
    'Ade', 'Aiko', 'Amara', 'Anders', 'Anika', 'Aroha', 'Arjun', 'Ayla', 'Bao', 'Beatriz',
    'Bilal', 'Carmen', 'Chidi', 'Dara', 'Dmitri', 'Efua', 'Elif', 'Emeka', 'Esther', 'Farid',
    'Femi', 'Freya', 'Goran', 'Hana', 'Hugo', 'Idris', 'Imani', 'Ines', 'Isla', 'Jamal', 'Jin',
    'Joaquín', 'Kai', 'Kavya', 'Kenji', 'Kofi', 'Lars', 'Leila', 'Lindiwe', 'Luca', 'Malia',
    'Marek', 'Mateo', 'Mei', 'Minh', 'Nadia', 'Niamh', 'Nilufar', 'Noor', 'Olu', 'Omar', 'Paloma',
    'Priya', 'Rafael', 'Ravi', 'Sanna', 'Sefa', 'Soo-ah', 'Tariq', 'Temir', 'Thandi', 'Wanjiru',
    'Yara', 'Zofia',
  ],
  family: [
    'Abara', 'Adeyemi', 'Alvarez', 'Amari', 'Baptiste', 'Bauer', 'Bekele', 'Bianchi', 'Campbell',
    'Castillo', 'Chaudhry', 'Chen', 'Costa', 'Demir', 'Diallo', 'Dlamini', 'Dubois', 'Eriksen',
    'Farouk', 'Fernando', 'Fonoti', 'Gill', 'Haddad', 'Horvat', 'Huang', 'Ibrahim', 'Iyer',
    'Jansen', 'Kamau', 'Karimi', 'Kaur', 'Kim', 'Kovalenko', 'Kowalski', 'Lund', 'Mamani',
    'Mensah', 'Moreau', 'Murphy', 'Nair', 'Nakamura', 'Ngata', 'Nguyen', 'Novak', 'Okafor',
    'Oyelaran', 'Papadakis', 'Park', 'Petrov', 'Quispe', 'Rahman', 'Reyes', 'Santos', 'Sato',
    'Shapiro', 'Silva', 'Sultani', 'Tan', 'Tembo', 'Torres', 'Virtanen', 'Wijaya', 'Yazzie',
    'Yusupov',
  ],
  lines: ['Milk Run', 'Long Way Round', 'Night Mail', 'Grand Circle', 'Slow Boat', 'Scenic Route', 'Paper Round', 'Old Faithful', 'There and Back', 'Merry-Go-Round', 'Ring Road', 'Last Orders'],
  ships: [
    'Patience', 'Long Tom', 'Second Wind', 'Small Mercy', 'Net Thirty', 'Sign Here',
    'Fair Enough', 'Mustn’t Grumble', 'Plan B', 'Late Bloomer', 'Honest Penny', 'Aunt Agatha',
    'Slow Loris', 'Dung Beetle', 'Arctic Tern', 'Godwit', 'Pack Mule', 'Bumblebee', 'Pelican',
    'Homing Pigeon', 'Tuesday', 'Elevenses', 'Last Orders', 'Spare Key', 'Loose Change',
    'Rainy Day', 'Nest Egg', 'Petty Cash', 'Sunk Cost', 'Gross Margin', 'Kind Regards',
    'As Discussed', 'Any Other Business', 'Mind the Gap', 'Nearly There', 'Back Shortly',
    'Scenic Route', 'No Fixed Abode', 'Handle With Care', 'Some Assembly', 'One Careful Owner',
    'Mostly Rivets', 'Old Reliable', 'New Reliable', 'Teakettle', 'Biscuit Tin', 'Wheelbarrow',
    'Marigold', 'Harmattan', 'Monsoon', 'Sirocco', 'Morning Star', 'Paper Lantern',
    'Kepler’s Hunch', 'Newton’s Third', 'Ibn Battuta', 'Zheng He', 'Valentina', 'Good Dog Laika',
    'Mañana', 'Pole Pole', 'Dolce Far Niente', 'Stubborn Hope', 'Worth the Wait',
  ],
};
