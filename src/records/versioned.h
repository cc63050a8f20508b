#pragma once

#include "base/snapshot.h"
#include "records/shelves.h"

// A struct that has a `formatVersion`, as the records hold it.
namespace numberyard {

template <snapshot::Struct Value>
Document documentOf(const Value& value) {
    return {Value::formatVersion, snapshot::save(value)};
}

// Nothing if it is of another version or shape.
template <snapshot::Struct Value>
std::optional<Value> valueIn(const Document& document) {
    return document.version == Value::formatVersion ? snapshot::load<Value>(document.body) : std::nullopt;
}

} // namespace numberyard
