// The box that shows a save code or takes one, for rust/godot/src/browser/code_dialog.rs.
'use strict';

window.bailiwickCodeDialog = {
  /**
   * @param {string} about @param {string} confirm @param {string} back
   * @param {string} code The code to copy. Without one, the box takes a pasted code.
   * @param {(text: string) => void} then
   */
  open(about, confirm, back, code, then) {
    const part = (/** @type {string} */ id) => document.getElementById(id);
    const [dialog, box] = [part('code-dialog'), part('code')];
    part('code-about').textContent = about;
    part('code-confirm').textContent = confirm;
    part('code-back').textContent = back;
    box.value = code;
    box.readOnly = code !== '';
    part('code-confirm').onclick = () => {
      box.select();
      // Unlike navigator.clipboard, this needs no leave from a page that frames the game.
      if (box.readOnly && !document.execCommand('copy')) return;
      dialog.close();
      then(box.value);
    };
    part('code-back').onclick = () => dialog.close();
    dialog.onclose = () => part('canvas').focus();
    dialog.showModal();
    box.select();
  },
};
