#pragma once

#include "session/versioned.h"
#include "storage/store.h"

namespace numberyard {

// A struct that lives in the store, under its `formatVersion`. It starts from its defaults if nothing
// usable is there. Progress that has an `absorb(const Value& earlier)` takes in what other devices wrote.
template <snapshot::Struct Value>
class Kept {
public:
    Kept(Store& store, DocumentKey key)
        : m_store(store), m_key(std::move(key)), m_value(valueOf(store.read(m_key))) {
        if constexpr (requires { m_value.absorb(m_value); }) {
            for (const Document& earlier : store.readEachDevice(m_key))
                m_value.absorb(valueOf(earlier));
        }
    }

    const Value& operator*() const { return m_value; }
    const Value* operator->() const { return &m_value; }

    void set(Value value) {
        m_value = std::move(value);
        m_store.put(m_key, documentOf(m_value));
    }

private:
    static Value valueOf(const Document& document) {
        return snapshot::load<Value>(document.body).value_or(Value{});
    }

    Store& m_store;
    DocumentKey m_key;
    Value m_value;
};

} // namespace numberyard
