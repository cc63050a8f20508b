#pragma once

#include "session/snapshot.h"
#include "storage/store.h"

namespace numberyard {

// A struct that lives in the store, under its `formatVersion`. It starts from its defaults if nothing
// usable is there.
template <snapshot::Struct Value>
class Kept {
public:
    Kept(Store& store, DocumentKey key)
        : m_store(store), m_key(std::move(key)),
          m_value(snapshot::load<Value>(store.read(m_key).body).value_or(Value{})) {}

    const Value& operator*() const { return m_value; }
    const Value* operator->() const { return &m_value; }

    void set(Value value) {
        m_value = std::move(value);
        m_store.put(m_key, {Value::formatVersion, snapshot::save(m_value)});
    }

private:
    Store& m_store;
    DocumentKey m_key;
    Value m_value;
};

} // namespace numberyard
