#include "ui/canvas/carried_fonts.h"

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>

namespace rs::ui {

void loadCarriedFonts()
{
#ifdef Q_OS_MACOS
    const QDir folder(QCoreApplication::applicationDirPath() + "/../Resources/fonts");
#else
    const QDir folder(QCoreApplication::applicationDirPath() + "/fonts");
#endif
    for (const QFileInfo& file : folder.entryInfoList({"*.ttf", "*.ttc"}, QDir::Files))
        QFontDatabase::addApplicationFont(file.filePath());
}

} // namespace rs::ui
