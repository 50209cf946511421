packages:
  - apps/*
  - packages/*

allowBuilds:
  esbuild: true

minimumReleaseAgeExclude:
  - zod@4.7.4

permissions:
  "@tanstack/react-router":
    skills: false
