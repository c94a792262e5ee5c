// The card beside the scene in which the document's text is edited.
#pragma once

#include "ui/files/document.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace rs::ui {

class TextEditor;

class EditorPanel : public QFrame {
    Q_OBJECT

public:
    struct Commands {
        QAction* edit;
        QAction* save;
        QAction* reference;
        QAction* rewrite;
    };

    EditorPanel(Document& document, const Commands& commands);

private:
    void refresh();

    Document& m_document;
    TextEditor* m_editor;
    QLabel* m_name;
    QLabel* m_status;
    QPushButton* m_find;
    /// Which of the two is changing the other.
    bool m_isTyping = false;
    bool m_isPatching = false;
};

} // namespace rs::ui
