import { notifications, type NotificationData } from "@mantine/notifications";
import { t } from "i18next";
import { codeOf } from "../api/client";
import { ServerText } from "./Verbatim";

function toast(data: NotificationData) {
  notifications.show({ withBorder: true, closeButtonProps: { "aria-label": t("common.close") }, ...data });
}

export function toastSuccess(message: string) {
  toast({ message, color: "teal", role: "status" });
}

/** Stays until it is closed. */
export function toastFailure(error: Error) {
  toast({
    title: t(`error.${codeOf(error)}`),
    message: <ServerText>{error.message}</ServerText>,
    color: "red",
    autoClose: false,
  });
}
