"""A table's money and records. Nothing is announced until it is written here."""

from collections import defaultdict
from uuid import uuid4

from engine.coaching.reviews.store import reschedule
from engine.db.database import Database
from engine.db.store import Store
from engine.table.decisions import Decision, item_of
from engine.table.player import Player
from engine.table.session import TableSession
from engine.table.store import rounds, wallets
from engine.table.store.decisions import add_decision

BET = "bet"


class Books:
    def __init__(self, session: TableSession, database: Database) -> None:
        self.database = database
        self._session = session
        self._table = session.table
        self._setup = session.table.setup
        self._table_id = uuid4().hex
        self._rounds = 0
        self._stakes: defaultdict[Player, dict[str, int]] = defaultdict(dict)
        self._most_spots = 1

    async def count_chips(self, player: Player) -> None:
        """A wallet can change elsewhere, by a reload or at another table."""
        if self._setup.uses_wallets:
            user = self._session.user_of(player)
            player.chips = (await wallets.wallet(self.database, user)).balance
        elif self._setup.buyin:
            player.chips = self._setup.buyin + player.net - sum(self._stakes[player].values())

    async def stake(self, player: Player, purpose: str, amount: int) -> bool:
        """Makes their stake for this purpose `amount`. False if they cannot cover it."""
        if self._setup.uses_wallets:
            user = self._session.user_of(player)
            covered, player.chips = await wallets.stake(
                self.database, user, self._round_id, purpose, amount
            )
            return covered
        if not player.can_afford(amount - self._stakes[player].get(purpose, 0)):
            return False
        self._stakes[player][purpose] = amount
        await self.count_chips(player)
        return True

    async def settle(self) -> None:
        """Pays the round, or returns its bets if no card was dealt."""
        table, session = self._table, self._session
        nets = table.nets()
        await rounds.settle_round(
            self.database,
            self._round_id,
            session.chat.place,
            table.rules,
            [
                rounds.Played(session.user_of(player), net, table.cards_for_replay(player))
                for player, net in nets.items()
            ],
            for_wallet=self._setup.uses_wallets,
        )
        self._rounds += 1
        self._stakes.clear()
        self._most_spots = max(self._most_spots, len(table.spots))
        for player, net in nets.items():
            player.net += net
        for player in table.everyone.values():
            player.last_net = nets.get(player)

    async def record(self, player: Player, decision: Decision) -> None:
        skill = player.skill
        skill.decisions += 1
        skill.unaided += decision.correct and not decision.hinted
        skill.slips += not decision.correct
        user = self._session.user_of(player)
        await add_decision(self.database, user, decision, practice=self._setup.practice)
        if exam := self._table.exam_of(player):
            exam.note(decision)
        if not decision.correct and (item := item_of(decision, player.grader)):
            store = Store(self.database, user, self._session.chat.place.community)
            await reschedule(store, player.profile.system, item, right=False)

    async def keep_shoe(self) -> str | None:
        """Its code. Call it only when no more cards will come from this shoe."""
        table = self._table
        if not table.history:
            return None
        spots, self._most_spots = self._most_spots, 1
        return await rounds.keep_shoe(
            self.database, rounds.Recording(table.rules, table.order, spots)
        )

    @property
    def _round_id(self) -> str:
        return f"{self._table_id}-{self._rounds}"
