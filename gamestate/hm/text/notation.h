// The short text of every decision and roll. docs/rules-hm.md lists them.
#pragma once

#include <string>

#include "gamestate/hm/rules/order.h"

namespace vedette::hm {

template <class Size>
std::string notation(Order order) {
  const auto name = [](Cell cell) { return name_of(Size::Grid::square(cell)); };
  const std::string from = name(order.from);
  const std::string to = name(order.to);
  const std::string facing = "/" + std::string(kFacingLetters[index_of(order.facing)]);
  const std::string path = from == to ? from : from + "-" + to;
  switch (order.verb) {
    case Verb::move:
    case Verb::double_move: return path + facing;
    case Verb::swap: return "swap " + from + " " + to;
    case Verb::fire: return "fire " + from;
    case Verb::rally: return "rally " + from;
    case Verb::square: return "square " + from;
    case Verb::ride: return "G" + path;
    case Verb::shoot: return from + "x" + to;
    case Verb::stand: return "stand " + from;
    case Verb::defensive_fire: return "defensive-fire " + from;
    case Verb::face: return "face " + from + facing;
    case Verb::evade: return "evade " + path + facing;
    case Verb::fight: return "fight " + from;
    case Verb::allot: return "allot " + from + " " + to;
    case Verb::retreat: return "retreat " + path;
    case Verb::exploit: return "exploit " + path + facing;
    case Verb::leave: return "exit " + from;
    case Verb::goes_first: return "first " + std::string(kSideNames[order.number()]);
    case Verb::points: return "points " + std::to_string(order.number());
    case Verb::miss: return "miss";
    case Verb::hit: return "hit " + to;
    case Verb::hits: return "hits " + std::to_string(order.number());
    default: break;
  }
  return "end";
}

}  // namespace vedette::hm
