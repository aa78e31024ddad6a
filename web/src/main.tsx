import { mount } from "./theme/mount"; // First, so that every other style sheet overrides the library's.
import "@mantine/notifications/styles.css";
import { Notifications } from "@mantine/notifications";
import { QueryClientProvider } from "@tanstack/react-query";
import { createBrowserRouter, RouterProvider } from "react-router-dom";
import { queryClient } from "./api/queryClient";
import { routes } from "./routes";

mount(
  <QueryClientProvider client={queryClient}>
    <RouterProvider router={createBrowserRouter(routes)} />
    <Notifications limit={3} />
  </QueryClientProvider>,
);
