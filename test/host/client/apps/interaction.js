/** An application's actions and its form. */
import { FormDataExtended } from "./form-data.js";

export function bindForm(app, form, config) {
  form.addEventListener("submit", (event) => app._onSubmitForm(config, event));
  form.addEventListener("change", (event) => app._onChangeForm(config, event));
}

export const InteractionMixin = (Base) =>
  class extends Base {
    get form() {
      const { element } = this;
      return element?.matches("form") ? element : (element?.querySelector("form.window-content") ?? null);
    }

    _attachFrameListeners() {
      for (const type of ["click", "auxclick"])
        this.element.addEventListener(type, (event) => this.#onClick(event));
      if (this.hasFrame) this.element.addEventListener("pointerdown", () => this.bringToFront());
      if (this.form) bindForm(this, this.form, this.options.form);
    }

    #onClick(event) {
      const target = event.target.closest("[data-action]");
      if (!target) return;
      const { action } = target.dataset;
      const entry = this.options.actions[action];
      if (action === "close") this.close();
      else if (action === "tab") this._onClickTab(event);
      else if (!entry) this._onClickAction(event, target);
      else if ((entry.buttons ?? [0]).includes(event.button))
        (entry.handler ?? entry).call(this, event, target);
    }

    _onClickAction() {}

    _onChangeForm(config, event) {
      if (config.submitOnChange) this._onSubmitForm(config, event);
    }

    async _onSubmitForm({ handler, closeOnSubmit }, event) {
      event.preventDefault();
      const form = event.currentTarget;
      try {
        await handler?.call(this, event, form, new FormDataExtended(form));
      } catch (error) {
        ui.notifications.error(error);
        return;
      }
      if (closeOnSubmit) await this.close({ submitted: true });
    }

    async submit(options = {}) {
      const { form } = this;
      return this.options.form.handler.call(
        this,
        new SubmitEvent("submit"),
        form,
        new FormDataExtended(form),
        options,
      );
    }
  };
