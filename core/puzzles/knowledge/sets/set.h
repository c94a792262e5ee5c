// A set of worlds as a value. Its members are held by a store, in a form of the store's choosing.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace rs::knowledge {

using SetId = std::uint32_t;
/// These two mean the same in every store.
inline constexpr SetId emptyId = 0;
inline constexpr SetId everythingId = 1;

enum class SetOperation : std::uint8_t { Intersection, Union, Difference };

class Set;

/// A store must outlive its sets, and they must all stay on one thread.
class SetStore {
public:
    SetStore() = default;
    SetStore(const SetStore&) = delete;
    SetStore& operator=(const SetStore&) = delete;
    virtual ~SetStore() = default;

protected:
    /// An empty result must have `emptyId`.
    [[nodiscard]] virtual Set combine(SetOperation operation, SetId a, SetId b) = 0;

    [[nodiscard]] Set held(SetId id);
    [[nodiscard]] bool isHeld(SetId id) const { return id < m_holders.size() && m_holders[id] > 0; }
    /// An id that no set holds, for a store that keeps its sets in a table of `size` entries.
    [[nodiscard]] SetId unusedId(std::size_t size);

private:
    friend class Set;
    std::vector<std::uint32_t> m_holders;
    SetId m_lastReused = everythingId;
};

class Set {
public:
    Set() = default;
    Set(const Set& other) : Set(other.m_store, other.m_id) {}
    Set(Set&& other) noexcept
        : m_store(std::exchange(other.m_store, nullptr)), m_id(std::exchange(other.m_id, emptyId))
    {
    }
    Set& operator=(Set other) noexcept
    {
        std::swap(m_store, other.m_store);
        std::swap(m_id, other.m_id);
        return *this;
    }
    ~Set()
    {
        if (m_store != nullptr)
            --m_store->m_holders[m_id];
    }

    [[nodiscard]] static Set everything() { return {nullptr, everythingId}; }
    [[nodiscard]] static Set everythingIf(bool holds) { return holds ? everything() : Set(); }

    [[nodiscard]] SetId id() const { return m_id; }
    [[nodiscard]] bool isEmpty() const { return m_id == emptyId; }
    [[nodiscard]] bool isEverything() const { return m_id == everythingId; }

    [[nodiscard]] Set operator&(const Set& other) const
    {
        if (isEmpty() || other.isEverything())
            return *this;
        if (other.isEmpty() || isEverything())
            return other;
        return m_store->combine(SetOperation::Intersection, m_id, other.m_id);
    }
    [[nodiscard]] Set operator|(const Set& other) const
    {
        if (isEverything() || other.isEmpty())
            return *this;
        if (other.isEverything() || isEmpty())
            return other;
        return m_store->combine(SetOperation::Union, m_id, other.m_id);
    }
    [[nodiscard]] Set operator-(const Set& other) const
    {
        if (isEmpty() || other.isEmpty())
            return *this;
        if (other.isEverything())
            return {};
        return other.m_store->combine(SetOperation::Difference, m_id, other.m_id);
    }
    [[nodiscard]] Set operator~() const { return everything() - *this; }
    Set& operator&=(const Set& other) { return *this = *this & other; }
    Set& operator|=(const Set& other) { return *this = *this | other; }

private:
    friend class SetStore;
    Set(SetStore* store, SetId id) : m_store(store), m_id(id)
    {
        if (m_store != nullptr)
            ++m_store->m_holders[m_id];
    }

    /// Null for the two sets that every store has.
    SetStore* m_store = nullptr;
    SetId m_id = emptyId;
};

inline Set SetStore::held(SetId id)
{
    if (id <= everythingId)
        return {nullptr, id};
    if (id >= m_holders.size())
        m_holders.resize(id + id / 2);
    return {this, id};
}

inline SetId SetStore::unusedId(std::size_t size)
{
    for (std::size_t tried = 2; tried < size; ++tried) {
        m_lastReused = m_lastReused + 1 < size ? m_lastReused + 1 : 2;
        if (!isHeld(m_lastReused))
            return m_lastReused;
    }
    return static_cast<SetId>(size);
}

} // namespace rs::knowledge
