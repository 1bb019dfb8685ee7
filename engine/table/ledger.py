"""A table's chips and records. Nothing is announced until it is written here."""

from collections import defaultdict
from uuid import uuid4

from engine.blackjack.hand import Action
from engine.blackjack.moves import INSURE
from engine.chat.buttons import Prompt
from engine.chat.port import Chat, User
from engine.coaching.reviews.store import reschedule
from engine.db.database import Database
from engine.db.store import Store
from engine.table.decisions import Decision
from engine.table.player import Player
from engine.table.replay import Recording, cards_to_replay
from engine.table.slips import review_item_for
from engine.table.state import Table
from engine.table.store import rounds, wallets
from engine.table.store.decisions import add_decision
from engine.table.wager import Wager

_BET = "bet"


class Ledger:
    """Writes down what happens at one table: its stakes, settlements, decisions and shoes.

    Each stake of a round is held under its own key, called its purpose. Staking for a purpose
    again replaces the amount, and so is safe to repeat. The methods that stake return False, and
    take nothing, if the player cannot cover it.
    """

    def __init__(self, table: Table, chat: Chat, database: Database) -> None:
        self._table = table
        self._setup = table.setup
        self._chat = chat
        self._database = database
        self._table_id = uuid4().hex
        self._rounds_settled = 0
        # This round's stakes by purpose, where they do not come out of wallets.
        self._table_stakes: defaultdict[Player, dict[str, int]] = defaultdict(dict)
        self._most_seats = 1  # in any round of this shoe, without those that came with one bet

    # Chips.

    async def refresh_chips(self, player: Player) -> None:
        """Brings `player.chips` up to date. A reload or another table can change a wallet."""
        if self._setup.uses_wallets:
            wallet = await wallets.wallet(self._database, self._user(player))
            player.chips = wallet.balance
        elif self._setup.buyin:
            staked = sum(self._table_stakes[player].values())
            player.chips = self._setup.buyin + player.net - staked

    async def reload(self, player: Player) -> int:
        """Tops a player's wallet up, as `/bank` does, and gives what that added."""
        if not self._setup.uses_wallets:
            return 0
        before = await wallets.wallet(self._database, self._user(player))
        after = await wallets.reload(self._database, self._user(player))
        player.chips = after.balance
        return after.granted - before.granted

    async def place_bet(self, player: Player, wager: Wager) -> bool:
        """Stakes a wager in place of any earlier one. There must be seats for its spots."""
        is_covered = await self._stake(player, _BET, self._table.cost_of(player, wager))
        if is_covered:
            self._table.note_bet(player, wager)
        return is_covered

    async def withdraw_bet(self, player: Player) -> None:
        """Gives a player their bet back, unless the cards are already out."""
        if self._table.round is None and player.bet is not None:
            await self._stake(player, _BET, 0)
            player.bet = None

    async def stake_insurance(self, player: Player) -> bool:
        """Stakes the insurance of all a player's seats."""
        return await self._stake(player, INSURE, self._table.insurance_cost(player))

    async def stake_play(self, player: Player, action: Action, bet: int, prompt: Prompt) -> bool:
        """Stakes the second bet of a double or a split, which was chosen at this prompt."""
        # Each turn has a prompt of its own, so a second split never takes the first one's key.
        return await self._stake(player, f"{action} {prompt.number}", bet)

    async def _stake(self, player: Player, purpose: str, amount: int) -> bool:
        if self._setup.uses_wallets:
            staked = await wallets.stake(
                self._database, self._user(player), self._round_id, purpose, amount
            )
            player.chips = staked.balance
            return staked.is_covered
        stakes = self._table_stakes[player]
        if not player.can_afford(amount - stakes.get(purpose, 0)):
            return False
        stakes[purpose] = amount
        await self.refresh_chips(player)
        return True

    async def settle(self) -> None:
        """Pays a round that is over, or returns the bets if no card was dealt."""
        table = self._table
        results = [
            rounds.Played(user=self._user(player), net=net, cards=cards_to_replay(table, player))
            for player, net in table.nets().items()
        ]
        await rounds.settle_round(
            self._database,
            round_id=self._round_id,
            place=self._chat.place,
            rules=table.rules,
            results=results,
            for_wallet=self._setup.uses_wallets,
            board=self._setup.board,
        )
        self._rounds_settled += 1
        self._table_stakes.clear()
        extra_spots = sum(player.has_extra_spot for player in table.nets())
        self._most_seats = max(self._most_seats, len(table.dealt_seats) - extra_spots)
        table.note_results()

    # Records.

    async def record(self, player: Player, decision: Decision) -> None:
        """Scores and stores a graded decision. A wrong play also becomes due for review."""
        self._table.note_decision(player, decision)
        user = self._user(player)
        await add_decision(self._database, user, decision, practice=self._setup.practice)
        if item := review_item_for(decision, player.grader):
            store = Store(self._database, user, self._chat.place.community)
            await reschedule(store, player.profile.system, item, right=False)

    async def keep_shoe(self) -> str | None:
        """Stores the shoe for replays, and gives its code, or None if no card of it was dealt.

        The code shows every card, so call this only when no more will come from the shoe.
        """
        table = self._table
        if not table.history:
            return None
        shoe = Recording(rules=table.rules, cards=table.shoe_as_shuffled, spots=self._most_seats)
        self._most_seats = 1
        return await rounds.keep_shoe(self._database, shoe)

    @property
    def _round_id(self) -> str:
        return f"{self._table_id}-{self._rounds_settled}"

    def _user(self, player: Player) -> User:
        return User(platform=self._chat.place.platform, id=player.id, name=player.name)
