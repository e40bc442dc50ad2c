// The words of frames and of the kiosk.

export const exhibit = {
  touch: 'Touch to play',
  choose: 'Choose a game',
  learn: 'Learn it in a minute',
  bot: 'Play the computer',
  pair: 'Two players',
  back: 'Back',
  again: 'Play again',
  stillThere: 'Are you still there?',
  resetsIn: (seconds: number) => `The game starts afresh in ${seconds} s.`,
  carryOn: 'Carry on',
  badAddress: (name: string, value: string) => `This address has a mistake in “${name}=${value}”.`,
};
