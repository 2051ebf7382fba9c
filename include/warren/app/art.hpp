#pragma once

#include <array>
#include <string_view>

namespace warren {

/// The bitmaps of res/warren.rc.
enum class Art {
    hedge,
    sand,
    lawn,
    rabbit_up,
    rabbit_down,
    rabbit_right,
    rabbit_hop_up,
    rabbit_hop_down,
    rabbit_hop_right,
    cat_up,
    cat_down,
    cat_right,
    cat_pounce,
    carrot,
    burrow,
    paws,
    hint,
    star,
    flower,
    crash,
    lock,
    apple,
    gate_closed,
    gate_open,
    tunnel,
    green_head,
    green_body,
    green_tail,
    plum_head,
    plum_body,
    plum_tail,
};

/// Their resource names, which are also their file names in res/art and res/bitmaps.
inline constexpr std::array<std::string_view, 31> art_names{"hedge",
                                                            "sand",
                                                            "lawn",
                                                            "rabbit_up",
                                                            "rabbit_down",
                                                            "rabbit_right",
                                                            "rabbit_hop_up",
                                                            "rabbit_hop_down",
                                                            "rabbit_hop_right",
                                                            "cat_up",
                                                            "cat_down",
                                                            "cat_right",
                                                            "cat_pounce",
                                                            "carrot",
                                                            "burrow",
                                                            "paws",
                                                            "hint",
                                                            "star",
                                                            "flower",
                                                            "crash",
                                                            "lock",
                                                            "apple",
                                                            "gate_closed",
                                                            "gate_open",
                                                            "tunnel",
                                                            "green_head",
                                                            "green_body",
                                                            "green_tail",
                                                            "plum_head",
                                                            "plum_body",
                                                            "plum_tail"};

}  // namespace warren
