import { ActionIcon, Box, Drawer, Indicator, Stack } from "@mantine/core";
import { useDidUpdate, useDisclosure } from "@mantine/hooks";
import { Menu } from "lucide-react";
import { Suspense, useMemo, useRef } from "react";
import { useTranslation } from "react-i18next";
import { Outlet, useLocation } from "react-router-dom";
import { usePeople } from "../api/usePeople";
import { useStatus } from "../api/useStatus";
import { useSession } from "../session/session";
import { Brand } from "../ui/Brand";
import { Loading } from "../ui/Loaded";
import { Names } from "../ui/names";
import { AccountMenu } from "./AccountMenu";
import { ModeBadge } from "./ModeBadge";
import { Navigation } from "./Navigation";
import { Preferences } from "./Preferences";
import classes from "./shell.module.css";
import { Trouble } from "./Trouble";
import { useShareLanguage } from "./useShareLanguage";

/** The frame around every job's screens. */
export function Shell() {
  const { t } = useTranslation();
  const { mode } = useSession();
  const shareLanguage = useShareLanguage();
  const people = usePeople().data;
  const names = useMemo(() => new Map(people?.map(({ id, name }) => [id, name])), [people]);

  // As a page load would: a new screen is read from its top.
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  useDidUpdate(() => {
    window.scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [pathname]);

  return (
    <div className={classes.frame}>
      <a className={classes.skip} href="#main">
        {t("shell.skip")}
      </a>
      <Box component="aside" className={classes.sidebar} visibleFrom="md">
        <Stack className={classes.sidebarContent} gap="xl">
          <Box px={8}>
            <Brand />
          </Box>
          <Navigation />
        </Stack>
      </Box>
      <Box flex={1} miw={0}>
        <header className={classes.header}>
          <NavigationDrawer />
          <ModeBadge mode={mode} />
          <Preferences onLanguage={shareLanguage} />
          <AccountMenu />
        </header>
        <Trouble />
        <main id="main" ref={main} tabIndex={-1} className={classes.main}>
          <Names.Provider value={names}>
            <Suspense fallback={<Loading />}>
              <Outlet />
            </Suspense>
          </Names.Provider>
        </main>
      </Box>
    </div>
  );
}

function NavigationDrawer() {
  const { t } = useTranslation();
  const [opened, { open, close }] = useDisclosure();
  const inbox = useStatus().data?.inbox ?? 0;
  return (
    <>
      <Indicator
        hiddenFrom="md"
        label={inbox}
        size={16}
        offset={2}
        color="orange.4"
        autoContrast
        disabled={inbox === 0}
        mr={4}
        style={{ whiteSpace: "nowrap" }}
      >
        <ActionIcon variant="default" size="lg" display="flex" aria-label={t("shell.navigation")} onClick={open}>
          <Menu size={18} aria-hidden />
        </ActionIcon>
      </Indicator>
      <Drawer
        opened={opened}
        onClose={close}
        size={280}
        title={<Brand />}
        closeButtonProps={{ "aria-label": t("common.close") }}
      >
        <Navigation onNavigate={close} />
      </Drawer>
    </>
  );
}
