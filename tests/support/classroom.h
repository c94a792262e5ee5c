// The real window, for tests that drive it by clicks and keys.
#pragma once

#include "tests/support/catch.h"
#include "tests/support/waiting.h"
#include "ui/panels/stage.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QTemporaryDir>
#include <QTest>

namespace rs::test {

/// A window with preferences of its own.
class Classroom {
public:
    Classroom() { launch(); }

    void launch()
    {
        if (m_window)
            m_window->close();
        m_window.reset();
        m_preferences.emplace(preferencesPath());
        m_window.emplace(*m_preferences);
        m_window->show();
        REQUIRE(QTest::qWaitForWindowActive(&*m_window));
    }

    [[nodiscard]] QString preferencesPath() const { return m_folder.filePath("preferences.ini"); }
    ui::MainWindow& window() { return *m_window; }
    ui::Player& player() { return m_window->player(); }
    Step step() { return settledStep(player()); }
    std::string setting(const std::string& key) { return player().job().settings.at(key); }

    template <class Widget>
    Widget& find(const QString& name = {})
    {
        auto* widget = m_window->findChild<Widget*>(name);
        REQUIRE(widget != nullptr);
        return *widget;
    }

    /// Goes to whatever has the focus, as a real key would.
    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }

    void click(const QString& button)
    {
        QTest::mouseClick(&find<QAbstractButton>(button), Qt::LeftButton);
    }

    void type(const QString& field, const QString& text)
    {
        find<QWidget>(field).setFocus();
        press(Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), text);
    }

    void choose(const QString& field, const QString& id)
    {
        auto& box = find<QComboBox>(field);
        box.setCurrentIndex(box.findData(id));
        Q_EMIT box.activated(box.currentIndex());
    }

    void clickPart(const std::string& hint, int skip = 0)
    {
        step();
        for (const ui::Part& part : find<ui::Stage>().parts()) {
            if (part.hint.render() == hint && skip-- == 0) {
                QTest::mouseClick(&find<ui::Stage>(), Qt::LeftButton, {},
                                  part.rect.center().toPoint());
                return;
            }
        }
        FAIL("no part says " << hint);
    }

private:
    QTemporaryDir m_folder;
    std::optional<ui::Preferences> m_preferences;
    std::optional<ui::MainWindow> m_window;
};

} // namespace rs::test
