"""A position as the fair player's kernel sees it, and the questions that are put to the kernel."""

from typing import NamedTuple

import numpy as np

from games.rules import Card, Line, Position, Unseen

from ..parts.records import NOWHERE, Records
from ..playouts.player import Effort
from .fair_network import trained_network
from .fair_playing import play_outs, think
from .fair_records import GONE, MAX_NODES, PLAYER
from .plans import state_in, steps_to
from .records import HOMEWARD, TURNING_THREE, State
from .translation import bits, game_of, moves_of, state_of

#: More decisions than any game has.
TO_THE_END = 100
#: In a play-out, it gives up if so many positions show no card.
_LAST_LOOK = 256
#: The sample that stands for no redeal.
_REAL_CARDS = -1
_DEALT_DOWN = 21


class Start(NamedTuple):
    """Where a play-out begins."""

    state: State
    #: The card under which another now turns up, or NOWHERE.
    gone: int


class Table:
    def __init__(self, position: Position, unseen: Unseen) -> None:
        """`unseen` may date from before the last move, which may have shown some of its cards."""
        self.position = position
        self.games, self.players = game_of(position, TURNING_THREE), np.zeros(1, PLAYER)
        game, player = self.games[0], self.players[0]
        state, gone = state_of(position), NOWHERE
        faces: list[Card] = []
        for cards, count in zip(position.tableau, unseen.piles, strict=True):
            faces += cards[:count]
            if not count:
                continue
            blind = cards[count] if count < len(cards) else GONE
            game["under"][blind], player["place_under"][blind] = count, len(faces) - 1
            game["uncovers"][blind] = game["next_anchor"][blind] = 0
            player["blind"] |= 1 << blind
            if blind == GONE:
                gone, shown = GONE, 1 << cards[-1]
                state = state._replace(anchors=state.anchors & ~shown, buried=state.buried | shown)
        player["pile_places"], player["stock_places"] = len(faces), unseen.stock
        faces += game["order"][game["talon_size"] - unseen.stock : game["talon_size"]].tolist()
        game["uncovers"][faces] = game["next_anchor"][faces] = 0
        player["unseen"], player["faces"][: len(faces)] = bits(faces), faces
        self.start = Start(state, gone)
        #: What it imagined when it last looked for goals.
        self.nodes = player["nodes"][:0]

    def goals(self, effort: Effort) -> list[int]:
        """The nodes at which its plans end, best first. The stock must be known."""
        self.set_effort(effort, is_thorough=True)
        best = think(self.players, self.games, trained_network(), self.start.state)
        # Play-outs will overwrite the player's own nodes.
        self.nodes = nodes = self.players[0]["nodes"][: self.players[0]["node_count"]].copy()
        if best == NOWHERE or not nodes[best]["turning"]:
            return [] if best == NOWHERE else [best]
        order = np.argsort(-nodes["value"], kind="stable")
        return [int(goal) for goal in order[nodes["turning"][order] > 0]]

    def line_to(self, goal: int) -> Line:
        node, start = self.nodes[goal], self.start.state
        self.games[0]["blind"] = self.players[0]["blind"]
        if node["turning"]:
            # Safe cards wait until the new card has been seen.
            steps = steps_to(self.games, start, self.nodes, int(node["parent"]))
            steps.append(int(node["step"]))
        else:
            steps = steps_to(self.games, start, self.nodes, goal)
        return tuple(moves_of(self.position, steps))

    def play_out(
        self, effort: Effort, redeals: int, sample: int, goal: int = 0, decisions: int = TO_THE_END
    ) -> Records:
        """From a goal, or else from the position; by default to the end of each game."""
        start, results = self.start, np.empty(redeals)
        if goal:
            start = Start(state_in(self.nodes[goal]), int(self.nodes[goal]["step"]) % HOMEWARD)
        self.set_effort(effort, is_thorough=False)
        seed = sample << 24
        play_outs(self.players, self.games, trained_network(), *start, seed, decisions, results)
        return results

    def varied_play(self, effort: Effort, noise: float, seed: int) -> float:
        """On the cards as they lie: 1 for a win, or else about the share of cards dug out."""
        player = self.players[0]
        player["noise"], player["seed"] = noise, seed
        [won] = self.play_out(effort, 1, _REAL_CARDS)
        buried = int(player["nodes"][0]["buried"]).bit_count()
        return 1.0 if won else 1 - (buried + 1) / (max(buried, _DEALT_DOWN) + 1)

    def set_effort(self, effort: Effort, *, is_thorough: bool) -> None:
        player = self.players[0]
        player["look_ahead"], player["margin"] = effort
        player["is_thorough"] = is_thorough
        player["last_look"] = MAX_NODES if is_thorough else max(_LAST_LOOK, effort.look_ahead)
