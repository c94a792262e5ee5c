#include "ui/stage/stage_access.h"

#include "ui/i18n/language.h"
#include "ui/stage/stage.h"

#include <QAccessibleWidget>
#include <QPointer>

namespace rs::ui {
namespace {

Text spokenCaption(const StageContent& shown)
{
    if (!shown.warning.empty())
        return shown.warning;
    if (shown.prompt)
        return shown.prompt->heading.then(shown.prompt->words);
    if (!shown.snapshot)
        return {};
    const Snapshot& now = *shown.snapshot;
    return now.answer ? now.narration.then(now.answer->summary) : now.narration;
}

/// The index of the part under the keyboard cursor, or `parts.size()` if there is none.
int cursorIndexIn(const std::vector<ScenePart>& parts, const Stage& stage)
{
    return static_cast<int>(std::ranges::find(parts, stage.keyCursor(), &ScenePart::id) -
                            parts.begin());
}

/// Something on a stage that is not a widget.
class AccessibleLeaf : public QAccessibleInterface {
public:
    explicit AccessibleLeaf(Stage* stage) : m_stage(stage) {}

    [[nodiscard]] QObject* object() const override { return nullptr; }
    [[nodiscard]] QWindow* window() const override { return m_stage->window()->windowHandle(); }
    [[nodiscard]] QAccessibleInterface* parent() const override
    {
        return QAccessible::queryAccessibleInterface(m_stage);
    }
    [[nodiscard]] QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override
    {
        return nullptr;
    }
    [[nodiscard]] QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    [[nodiscard]] int childCount() const override { return 0; }
    [[nodiscard]] int indexOfChild(const QAccessibleInterface* /*child*/) const override
    {
        return -1;
    }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

protected:
    QPointer<Stage> m_stage;
};

/// Represents the item that is currently at one index of `Stage::contents`.
class AccessibleScenePart final : public AccessibleLeaf, public QAccessibleActionInterface {
public:
    AccessibleScenePart(Stage* stage, std::size_t index) : AccessibleLeaf(stage), m_index(index) {}

    [[nodiscard]] bool isValid() const override
    {
        return m_stage && m_index < m_stage->contents().size();
    }

    [[nodiscard]] QString text(QAccessible::Text kind) const override
    {
        const ScenePart own = part();
        if (kind == QAccessible::Name)
            return localized(own.name.empty() ? own.hint : own.name);
        return kind == QAccessible::Description && !own.name.empty() ? localized(own.hint)
                                                                     : QString();
    }

    [[nodiscard]] QRect rect() const override
    {
        return part().rect.toRect().translated(m_stage->mapToGlobal(QPoint()));
    }
    [[nodiscard]] QAccessible::Role role() const override
    {
        return isSentence() ? QAccessible::StaticText : QAccessible::Button;
    }

    [[nodiscard]] QAccessible::State state() const override
    {
        const auto& spots = m_stage->content().spots;
        QAccessible::State now;
        now.invisible = !m_stage->isVisible();
        now.focusable = !isSentence();
        now.focused = m_stage->hasFocus() && m_stage->keyCursor() == part().id;
        now.checkable = part().id.kind == 0 && spots.contains(part().id.index);
        now.checked = now.checkable && spots.at(part().id.index) == SpotMark::Picked;
        return now;
    }

    void* interface_cast(QAccessible::InterfaceType type)
        override // NOLINT(readability-identifier-naming): Qt's name.
    {
        return type == QAccessible::ActionInterface && !isSentence()
                   ? static_cast<QAccessibleActionInterface*>(this)
                   : nullptr;
    }

    [[nodiscard]] QStringList actionNames() const override { return {pressAction()}; }
    [[nodiscard]] QStringList keyBindingsForAction(const QString& /*name*/) const override
    {
        return {};
    }

    void doAction(const QString& name) override
    {
        if (name == pressAction() && !isSentence())
            m_stage->activate(part());
    }

private:
    [[nodiscard]] ScenePart part() const
    {
        return isValid() ? m_stage->contents()[m_index] : ScenePart{{Stage::sentencePart}};
    }
    [[nodiscard]] bool isSentence() const { return part().id.kind == Stage::sentencePart; }

    std::size_t m_index;
};

/// The caption, as a notification that is shown again at each step.
class AccessibleCaption final : public AccessibleLeaf {
public:
    using AccessibleLeaf::AccessibleLeaf;

    [[nodiscard]] bool isValid() const override { return !m_stage.isNull(); }
    [[nodiscard]] QString text(QAccessible::Text kind) const override
    {
        return kind == QAccessible::Name && isValid() ? m_stage->accessibleDescription()
                                                      : QString();
    }
    [[nodiscard]] QRect rect() const override { return parent()->rect(); }
    [[nodiscard]] QAccessible::Role role() const override { return QAccessible::Notification; }
    [[nodiscard]] QAccessible::State state() const override { return {}; }
};

class AccessibleStage final : public QAccessibleWidget {
public:
    explicit AccessibleStage(Stage* stage)
        : QAccessibleWidget(stage, QAccessible::Grouping),
          m_caption(QAccessible::registerAccessibleInterface(new AccessibleCaption(stage)))
    {
    }
    ~AccessibleStage() override
    {
        for (const auto& [index, id] : m_children)
            QAccessible::deleteAccessibleInterface(id);
        QAccessible::deleteAccessibleInterface(m_caption);
    }
    AccessibleStage(const AccessibleStage&) = delete;
    AccessibleStage& operator=(const AccessibleStage&) = delete;

    /// The caption comes last.
    [[nodiscard]] int childCount() const override
    {
        return static_cast<int>(stage()->contents().size()) + 1;
    }

    [[nodiscard]] QAccessibleInterface* child(int index) const override
    {
        if (index < 0 || index >= childCount())
            return nullptr;
        if (index == childCount() - 1)
            return QAccessible::accessibleInterface(m_caption);
        if (!m_children.contains(index))
            m_children[index] =
                QAccessible::registerAccessibleInterface(new AccessibleScenePart(stage(), index));
        return QAccessible::accessibleInterface(m_children.at(index));
    }

    [[nodiscard]] int indexOfChild(const QAccessibleInterface* wanted) const override
    {
        if (wanted == QAccessible::accessibleInterface(m_caption))
            return childCount() - 1;
        const auto found = std::ranges::find_if(m_children, [&](const auto& entry) {
            return QAccessible::accessibleInterface(entry.second) == wanted;
        });
        return found == m_children.end() ? -1 : found->first;
    }

    [[nodiscard]] QAccessibleInterface* focusChild() const override
    {
        const int index = cursorIndexIn(stage()->contents(), *stage());
        return index < childCount() - 1 ? child(index) : nullptr;
    }

private:
    [[nodiscard]] Stage* stage() const { return static_cast<Stage*>(widget()); }

    mutable std::map<int, QAccessible::Id> m_children;
    QAccessible::Id m_caption;
};

} // namespace

void installStageAccess()
{
    QAccessible::installFactory(
        [](const QString& /*className*/, QObject* object) -> QAccessibleInterface* {
            auto* stage = qobject_cast<Stage*>(object);
            return stage != nullptr ? new AccessibleStage(stage) : nullptr;
        });
}

void announceCaption(Stage& stage)
{
    const QString words = localized(spokenCaption(stage.content()));
    if (words == stage.accessibleDescription())
        return;
    stage.setAccessibleDescription(words);
    // In Present, two windows show the same step.
    if (!QAccessible::isActive() || !stage.isVisible() || !stage.isActiveWindow() ||
        stage.role() != Stage::Role::Main)
        return;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent announcement(&stage, words);
    // It cuts the previous step's sentence short, so that speech keeps up.
    announcement.setPoliteness(QAccessible::AnnouncementPoliteness::Assertive);
    QAccessible::updateAccessibility(&announcement);
#else
    // There is no event for an announcement, but Orca reads a notification that appears.
    const QAccessibleInterface* whole = QAccessible::queryAccessibleInterface(&stage);
    for (const auto type : {QAccessible::NameChanged, QAccessible::ObjectShow}) {
        QAccessibleEvent event(whole->child(whole->childCount() - 1), type);
        QAccessible::updateAccessibility(&event);
    }
#endif
}

void announceCursor(Stage& stage)
{
    QAccessibleEvent focus(&stage, QAccessible::Focus);
    // `contents` begins with `parts`.
    if (const int index = cursorIndexIn(stage.parts(), stage); index < std::ssize(stage.parts()))
        focus.setChild(index);
    QAccessible::updateAccessibility(&focus);
}

} // namespace rs::ui
