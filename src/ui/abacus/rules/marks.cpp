#include "ui/abacus/rules/marks.h"

namespace numberyard::abacus {

void Marks::add(int place, Part part) {
    if (place < 0 || place >= mostRods)
        return;
    if (part == Part::Place || part == Part::Rod)
        places[place] = true;
    for (int index = place * Bead::perRod; index < (place + 1) * Bead::perRod; ++index) {
        if (part == Part::Rod || part == partOf(Bead::at(index)))
            beads[index] = true;
    }
}

BeadSet Marks::covered() const {
    BeadSet all = beads;
    for (int index = 0; index < Bead::total; ++index) {
        if (places[Bead::at(index).place])
            all[index] = true;
    }
    return all;
}

} // namespace numberyard::abacus
