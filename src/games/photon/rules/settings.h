#pragma once

namespace numberyard::photon {

// The device's choices.
struct Settings {
    static constexpr int formatVersion = 1;

    bool clock = true;
    bool allOpen = false;

    bool operator==(const Settings&) const = default;

    static void fields(auto& self, auto&& field) {
        field("clock", self.clock);
        field("allOpen", self.allOpen);
    }
};

} // namespace numberyard::photon
