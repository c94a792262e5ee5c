// Lists the keys, as the menus have them.
#pragma once

class QMenuBar;
class QWidget;

namespace rs::ui {

void showKeys(QWidget* parent, const QMenuBar& menus);

} // namespace rs::ui
